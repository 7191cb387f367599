#include "lab/suite/aimed.hpp"

#include <algorithm>

#include "core/quick_solver.hpp"
#include "lab/generator.hpp"
#include "lab/generator/sketch.hpp"
#include "lab/suite/largest.hpp"

namespace lockstep::lab {
namespace {

struct Size {
    int rows;
    int columns;
};

/// Two players on 14 by 14 stay within the state bound whatever the walls.
constexpr int kRoomySide = 14;

Size randomSize(Problem problem, int smallest, int largest, Random& random) {
    largest = std::min(largest, sideBoundsOf(problem).largest);
    while (true) {
        const int rows = random.between(smallest, largest);
        const int columns = problem == Problem::abc339d ? rows : random.between(smallest, largest);
        if (hasRoom(rulesOf(problem), rows, columns)) return {rows, columns};
    }
}

Board scattered(Problem problem, Size size, Random& random) {
    const int walls = random.between(0, 45);
    return walledDown(problem, randomBoard(rulesOf(problem), size.rows, size.columns, walls, random), random);
}

/// Or as near to that length as a short search comes.
Board ofLength(Problem problem, Size size, int moves, Random& random) {
    Generator generator({rulesOf(problem), size.rows, size.columns, moves, 1, random.next(), 3'000});
    while (!generator.advance(1'000'000)) {
    }
    if (!generator.best()) return scattered(problem, size, random);
    return walledDown(problem, generator.best()->board, random);
}

/// How often the pieces run into each other, or stop side by side, on the way.
int collisions(const Puzzle& puzzle, const Path& path) {
    int count = 0;
    State state = startOf(puzzle.board);
    for (const Direction direction : path) {
        state = applyMove(puzzle, state, direction).to;
        const int apart =
            std::abs(rowOf(state[0]) - rowOf(state[1])) + std::abs(columnOf(state[0]) - columnOf(state[1]));
        count += apart == 1 ? 1 : 0;
    }
    return count;
}

/// How many moves beside the way would lose or, where none can, would move one piece alone.
int nearMisses(const Puzzle& puzzle, const Path& path) {
    int count = 0;
    State state = startOf(puzzle.board);
    for (const Direction taken : path) {
        for (const Direction direction : kDirections) {
            const Move move = applyMove(puzzle, state, direction);
            const bool alone = (move.travel[0].distance == 0) != (move.travel[1].distance == 0);
            count += move.result == MoveResult::failed || (puzzle.rules.game == Game::meet && alone) ? 1 : 0;
        }
        state = applyMove(puzzle, state, taken).to;
    }
    return count;
}

/// Climbs towards a solvable board whose solution has many of some event.
Board richIn(Problem problem, int (*events)(const Puzzle&, const Path&), Random& random) {
    constexpr int kSteps = 200;
    Puzzle kept{scattered(problem, randomSize(problem, 5, 9, random), random), rulesOf(problem)};
    QuickSolver solver;
    for (int step = 0, most = 0; step < kSteps; ++step) {
        Puzzle changed = kept;
        mutate(changed, {}, random);
        const QuickAnswer answer = solver.solve(changed, {.maxMoves = kept.rules.limit, .wantPath = true});
        const int count = events(changed, answer.path);
        if (count < most) continue;
        kept = changed;
        most = count;
    }
    return kept.board;
}

Size smallestSize(Game game, Random& random) {
    if (game == Game::meet) return {2, 2};
    const Size wide = game == Game::marbles ? Size{3, 5} : Size{1, 2};
    return random.percent(50) ? wide : Size{wide.columns, wide.rows};
}

}  // namespace

Board sizeBoard(Problem problem, std::size_t index, Random& random) {
    const auto [smallest, largest] = sideBoundsOf(problem);
    if (index == 0) return scattered(problem, smallestSize(rulesOf(problem).game, random), random);
    if (index <= 2 && problem != Problem::abc339d) {
        return ofLength(problem, index == 1 ? Size{smallest, largest} : Size{largest, smallest}, 2, random);
    }
    if (index == kSizeBoardCount - 1) return crowdedBoard(problem, random);
    return farCornerBoard(problem, random);
}

Board aimedBoard(Problem problem, std::size_t index, Random& random) {
    const int largest = std::min(sideBoundsOf(problem).largest, kRoomySide);
    const auto turn = static_cast<int>(index % 8);
    if (turn < 4) return ofLength(problem, randomSize(problem, 7, largest, random), 9 + turn, random);
    if (turn == 4) return richIn(problem, collisions, random);
    if (turn == 5) return richIn(problem, nearMisses, random);
    if (turn == 6) return ofLength(problem, {largest, largest}, random.between(13, 45), random);
    return sizeBoard(problem, index / 8 % kSizeBoardCount, random);
}

Board anyBoard(Problem problem, Random& random) {
    const auto [smallest, largest] = sideBoundsOf(problem);
    const Size size = randomSize(problem, smallest, random.percent(80) ? kRoomySide : largest, random);
    // Most boards drawn blindly answer -1, 1 or 2.
    const bool blind = random.percent(50) || std::max(size.rows, size.columns) > 20;
    return blind ? scattered(problem, size, random) : ofLength(problem, size, random.between(3, 8), random);
}

}  // namespace lockstep::lab
