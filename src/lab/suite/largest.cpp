#include "lab/suite/largest.hpp"

#include "core/quick_solver.hpp"
#include "lab/cells.hpp"
#include "lab/generator/sketch.hpp"
#include "lab/suite.hpp"

namespace lockstep::lab {
namespace {

/// The most floor cells on which two pieces stay within the state bound.
constexpr int kMostFloor = 223;
static_assert(std::size_t{kMostFloor} * kMostFloor <= kMostSuiteStates);

Board allWall(int side) {
    Board board(side, side);
    for (const Cell cell : cellsOf(board)) board.setTerrain(cell, Terrain::wall);
    return board;
}

/// One winding corridor from the first cell to the last, with side rooms, and a player at each end.
Board corridor(int side, Random& random) {
    Board board = allWall(side);
    std::vector<Cell> floor;
    for (int row = 0, column = 0; row < side && column < side;) {
        floor.push_back(cellAt(row, column));
        const bool down = column == side - 1 || (row < side - 1 && random.percent(50));
        ++(down ? row : column);
    }
    for (const Cell cell : floor) board.setTerrain(cell, Terrain::floor);
    while (static_cast<int>(floor.size()) < kMostFloor) {
        const Cell from = floor[static_cast<std::size_t>(random.below(static_cast<int>(floor.size())))];
        const Direction direction = kDirections[static_cast<std::size_t>(random.below(4))];
        const int row = rowOf(from) + rowStep(direction);
        const int column = columnOf(from) + columnStep(direction);
        if (!board.contains(row, column) || board.terrain(cellAt(row, column)) != Terrain::wall) continue;
        floor.push_back(cellAt(row, column));
        board.setTerrain(floor.back(), Terrain::floor);
    }
    board.placePiece(cellAt(0, 0), PieceKind::player);
    board.placePiece(cellAt(side - 1, side - 1), PieceKind::player);
    return board;
}

/// Two pieces in rooms of their own at opposite corners, which they cannot leave.
Board sealedRooms(Problem problem, Random& random) {
    const int side = sideBoundsOf(problem).largest;
    const bool coins = problem == Problem::boj16197;
    const int margin = coins ? 1 : 0;
    const int room = coins ? side - 2 : 15;
    Board board = allWall(side);
    for (const Cell cell : cellsOf(Board(room, room))) {
        const int row = rowOf(cell) + margin;
        const int column = columnOf(cell) + margin;
        if (!random.percent(coins ? 35 : 8)) board.setTerrain(cellAt(row, column), Terrain::floor);
        if (!coins && !random.percent(8)) {
            board.setTerrain(cellAt(side - 1 - row, side - 1 - column), Terrain::floor);
        }
    }
    const int middle = margin + room / (coins ? 3 : 2);
    const PieceKind kind = coins ? PieceKind::coin : PieceKind::player;
    board.placePiece(cellAt(middle, middle), kind);
    board.placePiece(cellAt(side - 1 - middle, side - 1 - middle), kind);
    return walledDown(problem, board, random);
}

using Merit = int (*)(const Puzzle&, const QuickAnswer&);

int farCornerMerit(const Puzzle& puzzle, const QuickAnswer& answer) {
    const int last = puzzle.board.rows() - 1 - marginOf(puzzle.rules.game);
    std::array<bool, 2> inLastRow{};
    std::array<bool, 2> inLastColumn{};
    const std::vector<Cell> route = routeOf(puzzle, answer.path);
    for (std::size_t at = 0; at < route.size(); ++at) {
        inLastRow[at % 2] |= rowOf(route[at]) == last;
        inLastColumn[at % 2] |= columnOf(route[at]) == last;
    }
    const int touches = inLastRow[0] + inLastRow[1] + inLastColumn[0] + inLastColumn[1];
    return 3 * touches + std::min(answer.moves.value_or(0), 8);
}

int crowdMerit(const Puzzle&, const QuickAnswer& answer) {
    return static_cast<int>(answer.states);
}

Board climb(Puzzle kept, Merit merit, Random& random) {
    constexpr int kSteps = 1'500;
    QuickSolver solver;
    std::vector<Cell> route;
    for (int step = 0, most = 0; step < kSteps; ++step) {
        Puzzle changed = kept;
        mutate(changed, route, random);
        const QuickAnswer answer = solver.solve(changed, {.maxMoves = kept.rules.limit, .wantPath = true});
        if (merit(changed, answer) < most) continue;
        most = merit(changed, answer);
        kept = changed;
        route = routeOf(kept, answer.path);
    }
    return kept.board;
}

Puzzle largestPuzzle(Problem problem, Random& random) {
    const int side = sideBoundsOf(problem).largest;
    return {randomBoard(rulesOf(problem), side, side, 20, random), rulesOf(problem)};
}

/// The walls are thick enough for the state bound everywhere but around the coins in the last corner.
Puzzle coinsInLastCorner(Random& random) {
    const Rules rules = rulesOf(Problem::boj16197);
    const int side = sideBoundsOf(Problem::boj16197).largest;
    Board board(side, side);
    for (const Cell cell : cellsOf(board)) {
        if (random.percent(45)) board.setTerrain(cell, Terrain::wall);
    }
    board.placePiece(cellAt(side - 1, side - 1 - random.between(1, 3)), PieceKind::coin);
    board.placePiece(cellAt(side - 1 - random.between(0, 3), side - 1), PieceKind::coin);
    return {board, rules};
}

}  // namespace

Board walledDown(Problem problem, Board board, Random& random) {
    while (!isWithinStateBound(problem, board)) {
        for (const Cell cell : cellsOf(board)) {
            if (random.percent(6) && isVacant(board, cell)) board.setTerrain(cell, Terrain::wall);
        }
    }
    return board;
}

Board farCornerBoard(Problem problem, Random& random) {
    if (problem == Problem::abc339d) {
        const Board board = corridor(sideBoundsOf(problem).largest, random);
        return turned(board, random.below(4));
    }
    const Puzzle start =
        problem == Problem::boj16197 ? coinsInLastCorner(random) : largestPuzzle(problem, random);
    return walledDown(problem, climb(start, farCornerMerit, random), random);
}

Board crowdedBoard(Problem problem, Random& random) {
    if (rulesOf(problem).game != Game::marbles) return sealedRooms(problem, random);
    return climb(largestPuzzle(problem, random), crowdMerit, random);
}

}  // namespace lockstep::lab
