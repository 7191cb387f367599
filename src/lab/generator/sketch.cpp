#include "lab/generator/sketch.hpp"

#include <bit>

#include "core/move.hpp"
#include "lab/cells.hpp"

namespace lockstep::lab {
namespace {

bool needsHole(const Rules& rules) {
    return rules.game == Game::marbles || (rules.game == Game::coins && rules.edge == Edge::stop);
}

template <class Items>
auto pick(const Items& items, Random& random) {
    return items[static_cast<std::size_t>(random.below(static_cast<int>(items.size())))];
}

/// The cell itself where the step would leave the inside of the board.
Cell neighbour(const Puzzle& puzzle, Cell cell, Random& random) {
    const Direction direction = pick(kDirections, random);
    const int margin = marginOf(puzzle.rules.game);
    const int row = rowOf(cell) + rowStep(direction);
    const int column = columnOf(cell) + columnStep(direction);
    const bool inside = puzzle.board.contains(row - margin, column - margin) &&
                        puzzle.board.contains(row + margin, column + margin);
    return inside ? cellAt(row, column) : cell;
}

bool swapCells(Board& board, Cell first, Cell second) {
    if (letterAt(board, first) == letterAt(board, second)) return false;
    const Board before = board;
    copyCell(before, first, board, second);
    copyCell(before, second, board, first);
    return true;
}

bool toggleWall(Board& board, Cell cell) {
    const bool wall = board.terrain(cell) == Terrain::wall;
    if (!wall && !isVacant(board, cell)) return false;
    board.setTerrain(cell, wall ? Terrain::floor : Terrain::wall);
    return true;
}

bool tryChange(Puzzle& puzzle, std::span<const Cell> route, Random& random) {
    Board& board = puzzle.board;
    const int kind = random.below(100);
    if (kind < 25) {
        const bool hole = needsHole(puzzle.rules) && random.percent(25);
        const Cell from = hole ? firstHole(board) : pick(board.pieces(), random).cell;
        return swapCells(
            board, from,
            random.percent(50) ? neighbour(puzzle, from, random) : randomInnerCell(puzzle, random));
    }
    const bool nearRoute = !route.empty() && random.percent(60);
    const Cell cell =
        nearRoute ? neighbour(puzzle, pick(route, random), random) : randomInnerCell(puzzle, random);
    return kind < 75 ? toggleWall(board, cell) : swapCells(board, cell, neighbour(puzzle, cell, random));
}

}  // namespace

int marginOf(Game game) {
    return game == Game::marbles ? 1 : 0;
}

int cellsNeeded(const Rules& rules) {
    return needsHole(rules) ? 3 : 2;
}

bool hasRoom(const Rules& rules, int rows, int columns) {
    const int walls = 2 * marginOf(rules.game);
    return rows > walls && columns > walls && (rows - walls) * (columns - walls) >= cellsNeeded(rules);
}

Cell randomInnerCell(const Puzzle& puzzle, Random& random) {
    const int margin = marginOf(puzzle.rules.game);
    const int row = random.between(margin, puzzle.board.rows() - 1 - margin);
    return cellAt(row, random.between(margin, puzzle.board.columns() - 1 - margin));
}

Board randomBoard(const Rules& rules, int rows, int columns, int wallPercent, Random& random) {
    Board board(rows, columns);
    for (int row = 0; row < rows; ++row) board.setRow(row, ~std::uint64_t{0} >> (kMaxSide - columns), 0);
    std::vector<Cell> cells = cellsOf(board, marginOf(rules.game));
    for (const Cell cell : cells) {
        if (!random.percent(wallPercent)) board.setTerrain(cell, Terrain::floor);
    }
    const auto takeCell = [&] {
        const Cell cell = pick(cells, random);
        std::erase(cells, cell);
        return cell;
    };
    const bool marbles = rules.game == Game::marbles;
    const PieceKind equal = rules.game == Game::coins ? PieceKind::coin : PieceKind::player;
    board.placePiece(takeCell(), marbles ? PieceKind::red : equal);
    board.placePiece(takeCell(), marbles ? PieceKind::blue : equal);
    if (needsHole(rules)) board.setTerrain(takeCell(), Terrain::hole);
    return board;
}

void mutate(Puzzle& puzzle, std::span<const Cell> route, Random& random) {
    // A board of two equal pieces and nothing else cannot change.
    constexpr int kAttempts = 16;
    for (int attempt = 0; attempt < kAttempts && !tryChange(puzzle, route, random); ++attempt) {
    }
}

std::vector<Cell> routeOf(const Puzzle& puzzle, const Path& path) {
    std::vector<Cell> route;
    State state = startOf(puzzle.board);
    for (const Direction direction : path) {
        for (const Cell cell : state) {
            if (cell != kNowhere) route.push_back(cell);
        }
        state = applyMove(puzzle, state, direction).to;
    }
    return route;
}

int toleratedLoss(int halfLife, Random& random) {
    const int halvings = std::countl_zero(random.next());
    return halvings * halfLife + random.below(halfLife);
}

}  // namespace lockstep::lab
