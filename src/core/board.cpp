#include "board.hpp"

#include <algorithm>
#include <bit>

namespace lockstep {

Board::Board(int rows, int columns)
    : rows_(std::clamp(rows, 1, kMaxSide)), columns_(std::clamp(columns, 1, kMaxSide)) {}

int Board::count(Terrain terrain) const {
    int walls = 0;
    int holes = 0;
    for (int row = 0; row < rows_; ++row) {
        walls += std::popcount(walls_[row]);
        holes += std::popcount(holes_[row]);
    }
    if (terrain == Terrain::floor) return rows_ * columns_ - walls - holes;
    return terrain == Terrain::wall ? walls : holes;
}

std::optional<PieceKind> Board::pieceAt(Cell cell) const {
    for (const Piece& piece : pieces()) {
        if (piece.cell == cell) return piece.kind;
    }
    return std::nullopt;
}

int Board::count(PieceKind kind) const {
    int found = 0;
    for (const Piece& piece : pieces()) found += piece.kind == kind ? 1 : 0;
    return found;
}

void Board::setTerrain(Cell cell, Terrain terrain) {
    removePiece(cell);
    const int row = rowOf(cell);
    const std::uint64_t bit = std::uint64_t{1} << columnOf(cell);
    walls_[row] = (walls_[row] & ~bit) | (terrain == Terrain::wall ? bit : 0);
    holes_[row] = (holes_[row] & ~bit) | (terrain == Terrain::hole ? bit : 0);
}

bool Board::placePiece(Cell cell, PieceKind kind) {
    if (pieceCount_ == kMaxPieces && !pieceAt(cell)) return false;
    setTerrain(cell, Terrain::floor);
    const Piece piece{kind, cell};
    std::size_t slot = pieceCount_++;
    for (; slot > 0 && piece < pieces_[slot - 1]; --slot) pieces_[slot] = pieces_[slot - 1];
    pieces_[slot] = piece;
    return true;
}

void Board::removePiece(Cell cell) {
    std::size_t kept = 0;
    for (const Piece& piece : pieces()) {
        if (piece.cell != cell) pieces_[kept++] = piece;
    }
    // Unused slots stay blank so that equal drawings compare equal.
    if (kept < pieceCount_) pieces_[kept] = Piece{};
    pieceCount_ = kept;
}

Board Board::resized(int rows, int columns) const {
    Board board(rows, columns);
    const std::uint64_t kept = ~std::uint64_t{0} >> (kMaxSide - board.columns_);
    for (int row = 0; row < board.rows_; ++row) board.setRow(row, walls_[row] & kept, holes_[row] & kept);
    for (const Piece& piece : pieces()) {
        if (board.contains(rowOf(piece.cell), columnOf(piece.cell))) board.placePiece(piece.cell, piece.kind);
    }
    return board;
}

char letterAt(const Board& board, Cell cell) {
    const std::optional<PieceKind> piece = board.pieceAt(cell);
    return piece ? letterOf(*piece) : letterOf(board.terrain(cell));
}

std::string rowsText(const Board& board) {
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) text += letterAt(board, cellAt(row, column));
        text += '\n';
    }
    return text;
}

std::string toText(const Board& board) {
    return std::to_string(board.rows()) + ' ' + std::to_string(board.columns()) + '\n' + rowsText(board);
}

std::optional<Board> boardFromRows(std::string_view rows) {
    if (rows.ends_with('\n')) rows.remove_suffix(1);
    const std::size_t width = std::min(rows.find('\n'), rows.size());
    const std::size_t height = (rows.size() + 1) / (width + 1);
    if (width == 0 || width > kMaxSide || height > kMaxSide || height * (width + 1) != rows.size() + 1) {
        return std::nullopt;
    }
    Board board(static_cast<int>(height), static_cast<int>(width));
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const auto column = static_cast<int>(at % (width + 1));
        if (column == board.columns()) {
            if (rows[at] != '\n') return std::nullopt;
            continue;
        }
        const Cell cell = cellAt(static_cast<int>(at / (width + 1)), column);
        const std::size_t terrain = std::string_view(".#O").find(rows[at]);
        const std::size_t piece = std::string_view("RBoP").find(rows[at]);
        if (terrain != std::string_view::npos) {
            board.setTerrain(cell, static_cast<Terrain>(terrain));
        } else if (piece == std::string_view::npos ||
                   !board.placePiece(cell, static_cast<PieceKind>(piece))) {
            return std::nullopt;
        }
    }
    return board;
}

}  // namespace lockstep
