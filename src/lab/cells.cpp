#include "lab/cells.hpp"

#include <bit>

namespace lockstep::lab {

std::vector<Cell> cellsOf(const Board& board, int margin) {
    std::vector<Cell> cells;
    for (int row = margin; row < board.rows() - margin; ++row) {
        for (int column = margin; column < board.columns() - margin; ++column) {
            cells.push_back(cellAt(row, column));
        }
    }
    return cells;
}

Cell firstHole(const Board& board) {
    for (int row = 0; row < board.rows(); ++row) {
        if (board.holeBits(row) != 0) return cellAt(row, std::countr_zero(board.holeBits(row)));
    }
    return kNowhere;
}

bool isVacant(const Board& board, Cell cell) {
    return board.terrain(cell) == Terrain::floor && !board.pieceAt(cell);
}

void copyCell(const Board& source, Cell from, Board& target, Cell to) {
    target.setTerrain(to, source.terrain(from));
    if (const std::optional<PieceKind> piece = source.pieceAt(from)) target.placePiece(to, *piece);
}

Board turned(const Board& board, int symmetry) {
    const bool transposed = (symmetry & 4) != 0;
    Board result = transposed ? Board(board.columns(), board.rows()) : Board(board.rows(), board.columns());
    for (const Cell cell : cellsOf(board)) {
        const int down = (symmetry & 1) != 0 ? board.rows() - 1 - rowOf(cell) : rowOf(cell);
        const int across = (symmetry & 2) != 0 ? board.columns() - 1 - columnOf(cell) : columnOf(cell);
        copyCell(board, cell, result, transposed ? cellAt(across, down) : cellAt(down, across));
    }
    return result;
}

bool isSimpler(const Board& board, const Board& other) {
    const int cells = board.rows() * board.columns();
    const int otherCells = other.rows() * other.columns();
    return cells != otherCells ? cells < otherCells : board.count(Terrain::wall) < other.count(Terrain::wall);
}

}  // namespace lockstep::lab
