#include "core/search.hpp"

#include <gtest/gtest.h>

#include "core/quick_solver.hpp"
#include "support/boards.hpp"
#include "support/random_puzzles.hpp"
#include "support/search_checks.hpp"

namespace lockstep::testing {
namespace {

constexpr const char* kThreeMoves = ".####\n#oo.#\n#..#.";

Puzzle crowd(int pieces, int side) {
    return randomPuzzle(1, defaultRules(Game::meet),
                        {.rows = side, .columns = side, .wallPercent = 10, .pieces = pieces});
}

/// An open board with pieces in its first and last cells.
Puzzle corners(int side, PieceKind first, PieceKind last) {
    Puzzle puzzle{Board(side, side), defaultRules(gameOf(first))};
    puzzle.board.placePiece(cellAt(0, 0), first);
    puzzle.board.placePiece(cellAt(side - 1, side - 1), last);
    return puzzle;
}

void expectPlainResult(const Puzzle& puzzle, const SearchOptions& options) {
    SCOPED_TRACE(describe(puzzle));
    const PlainSearch plain = searchPlainly(puzzle, options.explore).value();
    Search search(puzzle, options);
    for (int slice = 0; !search.advance(1500); ++slice) {
        if (slice % 8 != 0) continue;
        ASSERT_EQ(firstDifference(search, plain, 997), "");
    }
    EXPECT_EQ(toJson(puzzle.rules, search.result()), toJson(puzzle.rules, plain.result));
    EXPECT_EQ(solve(puzzle, options), plain.result);
    EXPECT_EQ(firstDifference(search, plain, 37), "");
}

TEST(Search, SolvesASmallBoard) {
    const Puzzle puzzle = puzzleOf(kThreeMoves);
    EXPECT_EQ(toJson(puzzle.rules, solve(puzzle)),
              R"({"game":"coins","limit":10,"status":"solved","answer":3,"moves":3,"path":"RDD",)"
              R"("optimal_paths":1,"layers":[1,3,5],"complete":true})");
}

TEST(Search, TheLimitChangesTheAnswerButNotThePath) {
    Puzzle puzzle = puzzleOf(kThreeMoves);
    puzzle.rules.limit = 3;
    EXPECT_EQ(solve(puzzle).status, Status::solved);
    puzzle.rules.limit = 2;
    const Result result = solve(puzzle);
    EXPECT_EQ(result.status, Status::overLimit);
    EXPECT_EQ(result.answer, -1);
    EXPECT_EQ(result.path, parsePath("RDD"));
}

TEST(Search, AnUnsolvableBoardListsNoEmptyLayer) {
    EXPECT_EQ(solve(puzzleOf("R.#O")),
              (Result{.status = Status::unsolvable, .answer = -1, .layers = {1, 1}}));
}

TEST(Search, NamesItsOutcomes) {
    std::string names;
    for (const Outcome outcome : kOutcomes) names.append(nameOf(outcome)) += ' ';
    EXPECT_EQ(names, "new seen still failed goal ");
}

TEST(Search, FindsNothingForAStateOffTheBoard) {
    Search search(puzzleOf("P..\n..P"), {.explore = true});
    search.finish();
    State state = search.state({1, 0});
    state[1] = cellAt(0, 4);
    EXPECT_FALSE(search.find(state));
    state[1] = cellAt(63, 0);
    EXPECT_FALSE(search.find(state));
}

TEST(Search, CountsPathsExactlyAndThenStopsAtTheCap) {
    // Players in opposite corners need 9 moves along each axis, in any order, to any of the four corners.
    EXPECT_EQ(solve(corners(10, PieceKind::player, PieceKind::player)).optimalPaths, 4U * 48'620U);
    const Puzzle puzzle = corners(32, PieceKind::player, PieceKind::player);
    Search search(puzzle);
    search.finish();
    EXPECT_EQ(search.result().optimalPaths, kMaxPathCount);
    EXPECT_TRUE(reachesGoal(puzzle, search.optimalPath(kMaxPathCount - 1)));
    EXPECT_LT(search.optimalPath(kMaxPathCount - 2), search.optimalPath(kMaxPathCount - 1));
}

TEST(Search, WideSearchesEqualThePlainSolverWhileTheyRun) {
    expectPlainResult(crowd(2, 16), {.explore = true});
    expectPlainResult(crowd(3, 7), {.explore = true});
    expectPlainResult(crowd(8, 4), {.explore = true});
}

TEST(Search, UsesTheLastCellOfBoardsThatFillAPowerOfTwo) {
    for (const int side : {8, 16, 64}) {
        for (const PieceKind last : {PieceKind::red, PieceKind::blue}) {
            Puzzle puzzle = corners(side, PieceKind::red, last);
            puzzle.board.setTerrain(cellAt(0, side / 2), Terrain::hole);
            expectPlainResult(puzzle, {.explore = true});
            puzzle.rules.contact = Contact::overlap;
            expectPlainResult(puzzle, {.explore = true});
        }
    }
}

TEST(Search, SolvesTwoPiecesWhenThePairTableDoesNotFit) {
    Puzzle puzzle{Board(64, 64), defaultRules(Game::meet)};
    puzzle.board.placePiece(cellAt(0, 0), PieceKind::player);
    puzzle.board.placePiece(cellAt(5, 5), PieceKind::player);
    expectPlainResult(puzzle, {.memoryBudget = 1 << 20});
}

TEST(Search, StaysWithinItsMemoryBudgetHoweverItIsSliced) {
    const Puzzle puzzle = crowd(8, 64);
    const SearchOptions options{.memoryBudget = 2 << 20};
    Search search(puzzle, options);
    while (!search.advance(100)) ASSERT_LE(search.memoryUsed(), options.memoryBudget);
    const Result& result = search.result();
    EXPECT_EQ(result.status, Status::tooLarge);
    EXPECT_FALSE(result.answer);
    EXPECT_FALSE(result.complete);
    EXPECT_GT(search.statesFound(), options.memoryBudget / 32);
    EXPECT_EQ(result, solve(puzzle, options));
    const StateRef last{search.layerCount() - 1, result.layers.back() - 1};
    EXPECT_EQ(search.find(search.state(last)), last);
}

TEST(Search, ListsTheStartEvenWithNoMemory) {
    const Puzzle puzzle = puzzleOf(kThreeMoves);
    Search search(puzzle, {.memoryBudget = 0});
    search.finish();
    EXPECT_EQ(search.result(), (Result{.status = Status::tooLarge, .layers = {1}, .complete = false}));
    EXPECT_EQ(search.state({}), startOf(puzzle.board));
}

TEST(Search, TooLargeBeyondTheLimitStillAnswers) {
    Puzzle puzzle = crowd(8, 64);
    puzzle.rules.limit = static_cast<int>(solve(puzzle, {.stateBudget = 1000}).layers.size());
    EXPECT_EQ(solve(puzzle, {.stateBudget = 1000}).answer, -1);
    puzzle.rules.limit = *puzzle.rules.limit + 1;
    EXPECT_FALSE(solve(puzzle, {.stateBudget = 1000}).answer);
}

TEST(Search, KeepsAnAnswerFoundBeforeTheBudgetRanOut) {
    const Puzzle puzzle = crowd(2, 16);
    const Result whole = solve(puzzle);
    std::size_t listed = 0;
    for (const std::uint64_t size : whole.layers) listed += size;
    EXPECT_EQ(solve(puzzle, {.stateBudget = listed}), whole);
    EXPECT_EQ(solve(puzzle, {.stateBudget = listed - 1}).status, Status::tooLarge);
    const Result explored = solve(puzzle, {.explore = true, .stateBudget = listed});
    EXPECT_EQ(explored.path, whole.path);
    EXPECT_FALSE(explored.complete);
}

TEST(Search, ASliceDoesOnlyItsShare) {
    Search search(crowd(2, 64), {.explore = true});
    for (std::size_t before = 1; before < 100'000; before = search.statesFound()) {
        ASSERT_FALSE(search.advance(1000));
        ASSERT_LE(search.statesFound() - before, 5000U);
    }
}

TEST(QuickSolver, StopsAtTheGivenMovesAndIgnoresThePuzzlesLimit) {
    Puzzle puzzle = puzzleOf(kThreeMoves);
    puzzle.rules.limit = 1;
    QuickSolver solver;
    EXPECT_EQ(solver.solve(puzzle).moves, 3);
    EXPECT_EQ(solver.solve(puzzle, {.maxMoves = 3}).moves, 3);
    EXPECT_FALSE(solver.solve(puzzle, {.maxMoves = 2}).moves);
}

TEST(QuickSolver, ReportsEitherBudgetRunningOut) {
    QuickSolver solver;
    EXPECT_TRUE(solver.solve(crowd(8, 64), {.memoryBudget = 1 << 20}).tooLarge);
    EXPECT_TRUE(solver.solve(puzzleOf(kThreeMoves), {.stateBudget = 2}).tooLarge);
    EXPECT_FALSE(solver.solve(crowd(8, 64), {.maxMoves = 3, .memoryBudget = 1 << 20}).tooLarge);
}

TEST(QuickSolver, RemembersNothingOfEarlierBoards) {
    QuickSolver solver;
    const Puzzle seldom = crowd(2, 14);
    const std::optional<int> moves = solve(seldom).answer;
    for (int between = 250; between < 260; ++between) {
        ASSERT_EQ(solver.solve(seldom).moves, moves);
        for (int board = 0; board < between; ++board) ASSERT_EQ(solver.solve(puzzleOf("PP")).moves, 1);
    }
}

}  // namespace
}  // namespace lockstep::testing
