#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>

#include "core/quick_solver.hpp"
#include "core/search/move_table.hpp"
#include "support/random_puzzles.hpp"
#include "support/search_checks.hpp"

namespace lockstep::testing {
namespace {

constexpr std::size_t kMostStates = 1500;

int pick(int lowest, int highest) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

/// A failure shrinks towards small boards and few pieces, and prints the board.
Puzzle pickPuzzle(int largestSide, int mostPieces = kMaxPieces) {
    const int seed = *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1 << 30)));
    const int side = pick(std::max(3, largestSide / 2), largestSide);
    const Puzzle puzzle = anyPuzzle(seed, side, pick(2, mostPieces));
    RC_LOG() << describe(puzzle);
    return puzzle;
}

struct Case {
    Puzzle puzzle;
    bool explore;
    PlainSearch plain;
};

Case pickCase(int largestSide = 8, int mostPieces = kMaxPieces) {
    const Puzzle puzzle = pickPuzzle(largestSide, mostPieces);
    const bool explore = pick(0, 1) == 1;
    const std::optional<PlainSearch> plain = searchPlainly(puzzle, explore, kMostStates);
    RC_PRE(plain.has_value());
    return {puzzle, explore, *plain};
}

/// RapidCheck's own entry points fix the number of cases for the whole program; a round is 100.
void check(int rounds, const std::function<void()>& property) {
    rc::detail::TestParams params = rc::detail::configuration().testParams;
    params.maxSuccess = 100 * rounds;
    rc::detail::TestListenerAdapter silent;
    const rc::detail::TestResult result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, params, silent);
    if (result.is<rc::detail::SuccessResult>()) return;
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    FAIL() << message.str();
}

std::optional<int> optimumOf(const Result& result) {
    return result.path ? std::optional(static_cast<int>(result.path->size())) : std::nullopt;
}

TEST(Property, SearchEqualsThePlainSolver) {
    check(10, [] {
        const auto [puzzle, explore, plain] = pickCase();
        Search search(puzzle, {.explore = explore});
        search.finish();
        RC_ASSERT(toJson(puzzle.rules, search.result()) == toJson(puzzle.rules, plain.result));
        RC_ASSERT(solve(puzzle, {.explore = explore}) == plain.result);
        RC_ASSERT(search.expandedLayerCount() == static_cast<int>(plain.layers.size()));
        RC_ASSERT(firstDifference(search, plain, 5) == "");
    });
}

TEST(Property, OutcomesAccountForEveryMove) {
    check(3, [] {
        Search search(pickPuzzle(10), {.explore = true, .stateBudget = 5000});
        search.finish();
        for (int depth = 0; depth < search.expandedLayerCount(); ++depth) {
            const OutcomeCounts counts = search.outcomes(depth);
            std::uint64_t moves = 0;
            for (const std::uint64_t count : counts.counts) moves += count;
            RC_ASSERT(moves == 4 * search.layerSize(depth));
            RC_ASSERT(counts[Outcome::fresh] ==
                      (depth + 1 < search.layerCount() ? search.layerSize(depth + 1) : 0));
        }
    });
}

TEST(Property, OptimalPathsAreInOrderAndReplayToTheGoal) {
    check(5, [] {
        const Puzzle puzzle = pickPuzzle(10);
        Search search(puzzle, {.stateBudget = 5000});
        search.finish();
        const Result& result = search.result();
        RC_PRE(result.path.has_value());
        RC_ASSERT(search.optimalPath(0) == *result.path);
        Path previous;
        for (std::uint64_t rank = 0; rank < std::min<std::uint64_t>(result.optimalPaths, 30); ++rank) {
            const Path path = search.optimalPath(rank);
            RC_ASSERT(path.size() == result.path->size() && previous < path && reachesGoal(puzzle, path));
            previous = path;
        }
    });
}

TEST(Property, MirroringAndTransposingKeepTheOptimum) {
    check(3, [] {
        const Puzzle puzzle = pickPuzzle(20);
        const Result result = solve(puzzle, {.stateBudget = 5000});
        for (const Puzzle& image : {mirrored(puzzle), transposed(puzzle)}) {
            Result imageResult = solve(image, {.stateBudget = 5000});
            RC_ASSERT(optimumOf(imageResult) == optimumOf(result));
            imageResult.path = result.path;
            RC_ASSERT(imageResult == result);
        }
    });
}

TEST(Property, AnySlicingGivesTheSameSearch) {
    check(3, [] {
        const auto [puzzle, explore, plain] = pickCase();
        Search search(puzzle, {.explore = explore});
        for (int slices = pick(0, 12); slices > 0; --slices) search.advance(pick(0, 200));
        RC_ASSERT(firstDifference(search, plain, 11) == "");
        for (const int slice = pick(1, 500); !search.advance(slice);) {
        }
        RC_ASSERT(search.result() == plain.result);
        RC_ASSERT(firstDifference(search, plain, 11) == "");
    });
}

TEST(Property, RunningOutKeepsTheFinishedLayers) {
    check(5, [] {
        const auto [puzzle, explore, plain] = pickCase();
        SearchOptions options{.explore = explore};
        if (pick(0, 1) == 0) {
            options.stateBudget = pick(1, 40);
        } else {
            options.memoryBudget = pick(0, 150'000);
        }
        Search search(puzzle, options);
        while (!search.advance(1)) RC_ASSERT(search.memoryUsed() <= options.memoryBudget);
        const Result& result = search.result();
        RC_ASSERT(firstDifference(search, plain, 7) == "");
        RC_ASSERT(search.statesBefore(search.layerCount()) <= options.stateBudget);
        RC_ASSERT((result.status == Status::tooLarge) == (!result.complete && !result.path));
        if (result.complete) RC_ASSERT(result == plain.result);
        if (result.answer) RC_ASSERT(result.answer == plain.result.answer);
        if (result.path)
            RC_ASSERT(result.path == plain.result.path && result.optimalPaths == plain.result.optimalPaths);
    });
}

TEST(Property, QuickSolverEqualsThePlainSolver) {
    QuickSolver solver;
    const auto agrees = [&](const Case& picked) {
        const std::optional<int> maxMoves = pick(0, 1) == 0 ? std::nullopt : std::optional(pick(0, 8));
        const std::optional<int> optimum = optimumOf(picked.plain.result);
        const bool within = optimum && *optimum <= maxMoves.value_or(*optimum);
        const QuickAnswer answer = solver.solve(picked.puzzle, {.maxMoves = maxMoves, .wantPath = true});
        RC_ASSERT(!answer.tooLarge);
        RC_ASSERT(answer.moves == (within ? optimum : std::nullopt));
        RC_ASSERT(answer.path == (within ? *picked.plain.result.path : Path{}));
    };
    check(4, [&] { agrees(pickCase()); });
    check(10, [&] { agrees(pickCase(16, 2)); });
}

/// Any cells that the pieces could be on: some share one where they may, and some reds have fallen.
State pickState(const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    State state = startOf(board);
    for (std::size_t piece = 0; piece < board.pieces().size(); ++piece) {
        const Cell near = state[pick(0, static_cast<int>(board.pieces().size()) - 1)];
        const int row = rowOf(near) + pick(-1, 1);
        const int column = columnOf(near) + pick(-1, 1);
        if (piece > 0 && board.pieces()[piece].kind == PieceKind::red && pick(0, 5) == 0)
            state[piece] = kNowhere;
        if (!board.contains(row, column) || board.terrain(cellAt(row, column)) != Terrain::floor) continue;
        const bool taken = std::find(state.begin(), state.end(), cellAt(row, column)) != state.end();
        if (!taken || puzzle.rules.contact == Contact::overlap) state[piece] = cellAt(row, column);
    }
    RC_PRE(puzzle.rules.game != Game::meet ||
           std::count(state.begin(), state.end(), state[0]) < std::ssize(board.pieces()));
    return canonical(board, state);
}

TEST(Property, TheKernelEqualsApplyMove) {
    check(20, [] {
        const Puzzle puzzle = pickPuzzle(pick(0, 1) == 0 ? 6 : kMaxSide);
        const State state = pickState(puzzle);
        search::Allowance allowance(kDefaultMemoryBudget);
        const search::MoveTable table(puzzle, allowance);
        const search::Key key = table.packing().keyOf(state).value();
        RC_ASSERT(table.packing().stateOf(key) == state);
        std::array<MoveResult, 4> results{};
        std::array<search::Key, 4> targets{};
        table.moveAll({&key, 1}, results.data(), targets.data());
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const Move move = applyMove(puzzle, state, kDirections[lane]);
            RC_ASSERT(results[lane] == move.result);
            if (move.result != MoveResult::moved) continue;
            RC_ASSERT(table.packing().stateOf(targets[lane]) == canonical(puzzle.board, move.to));
        }
    });
}

}  // namespace
}  // namespace lockstep::testing
