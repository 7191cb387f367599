#include "app/editing/reshape.hpp"

#include <algorithm>

namespace lockstep::app {
namespace {

constexpr int kSmallestWalledSide = 3;

std::vector<Cell> edgeCells(const Board& board) {
    std::vector<Cell> cells;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const bool inner =
                row > 0 && column > 0 && row + 1 < board.rows() && column + 1 < board.columns();
            if (!inner) cells.push_back(cellAt(row, column));
        }
    }
    return cells;
}

}  // namespace

Board converted(const Board& board, Game game) {
    if (gameOf(board) == game) return board;
    Board result = board;
    PieceKind kind =
        std::array{PieceKind::red, PieceKind::coin, PieceKind::player}[static_cast<std::size_t>(game)];
    for (const Piece& piece : board.pieces()) {
        result.placePiece(piece.cell, kind);
        if (kind == PieceKind::red) kind = PieceKind::blue;
    }
    return result;
}

bool hasOuterWall(const Board& board) {
    return std::min(board.rows(), board.columns()) >= kSmallestWalledSide &&
           std::ranges::all_of(edgeCells(board),
                               [&](Cell cell) { return board.terrain(cell) == Terrain::wall; });
}

Board withOuterWall(Board board, bool present) {
    for (const Cell cell : edgeCells(board)) {
        if (board.pieceAt(cell) || board.terrain(cell) == Terrain::hole) continue;
        board.setTerrain(cell, present ? Terrain::wall : Terrain::floor);
    }
    return board;
}

Board resizedWithinWall(const Board& board, int rows, int columns) {
    if (!hasOuterWall(board) || std::min(rows, columns) < kSmallestWalledSide)
        return board.resized(rows, columns);
    return withOuterWall(withOuterWall(board, false).resized(rows, columns), true);
}

}  // namespace lockstep::app
