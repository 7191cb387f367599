#pragma once

#include <span>

#include "grid.hpp"

namespace lockstep {

enum class Terrain : std::uint8_t { floor, wall, hole };
enum class PieceKind : std::uint8_t { red, blue, coin, player };

constexpr char letterOf(Terrain terrain) {
    return ".#O"[static_cast<int>(terrain)];
}
constexpr char letterOf(PieceKind kind) {
    return "RBoP"[static_cast<int>(kind)];
}

struct Piece {
    PieceKind kind = PieceKind::red;
    Cell cell = kNowhere;

    friend auto operator<=>(const Piece&, const Piece&) = default;
};

/// The drawing: terrain and the pieces' starting cells. Pieces stand on floor, one to a cell.
class Board {
public:
    Board() = default;
    /// All floor. Sides are clamped to 1 to 64.
    Board(int rows, int columns);

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] bool contains(int row, int column) const {
        return row >= 0 && row < rows_ && column >= 0 && column < columns_;
    }

    [[nodiscard]] Terrain terrain(Cell cell) const {
        if ((wallBits(rowOf(cell)) >> columnOf(cell) & 1U) != 0) return Terrain::wall;
        return (holeBits(rowOf(cell)) >> columnOf(cell) & 1U) != 0 ? Terrain::hole : Terrain::floor;
    }
    /// Bit c is set when column c of the row is a wall.
    [[nodiscard]] std::uint64_t wallBits(int row) const { return walls_[row]; }
    [[nodiscard]] std::uint64_t holeBits(int row) const { return holes_[row]; }
    [[nodiscard]] int count(Terrain terrain) const;

    /// Sorted by kind and then by cell, so reds come first.
    [[nodiscard]] std::span<const Piece> pieces() const { return {pieces_.data(), pieceCount_}; }
    [[nodiscard]] std::optional<PieceKind> pieceAt(Cell cell) const;
    [[nodiscard]] int count(PieceKind kind) const;

    /// Replaces whatever the cell holds, a piece included.
    void setTerrain(Cell cell, Terrain terrain);
    /// Sets the terrain of a whole row that holds no piece. The two masks must not overlap.
    void setRow(int row, std::uint64_t walls, std::uint64_t holes) {
        walls_[row] = walls;
        holes_[row] = holes;
    }
    /// Replaces whatever the cell holds. Returns false, changing nothing, if that would be a ninth piece.
    bool placePiece(Cell cell, PieceKind kind);

    /// The same drawing from the top left, cut off or padded with floor.
    [[nodiscard]] Board resized(int rows, int columns) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    void removePiece(Cell cell);

    int rows_ = 1;
    int columns_ = 1;
    std::size_t pieceCount_ = 0;
    std::array<Piece, kMaxPieces> pieces_{};
    std::array<std::uint64_t, kMaxSide> walls_{};
    std::array<std::uint64_t, kMaxSide> holes_{};
};

/// The letter that the text form has for this cell.
[[nodiscard]] char letterAt(const Board& board, Cell cell);
/// The rows alone, each ending in a newline.
[[nodiscard]] std::string rowsText(const Board& board);
/// The clean text form: a `rows columns` line, then the rows.
[[nodiscard]] std::string toText(const Board& board);
/// Builds a board from clean rows separated by newlines, with no size line: for boards written in source
/// code. Anything else gives nothing; people's text goes through reader.hpp.
[[nodiscard]] std::optional<Board> boardFromRows(std::string_view rows);

}  // namespace lockstep
