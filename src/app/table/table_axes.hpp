#pragma once

#include "app/table/depth_grid.hpp"
#include "core/move.hpp"

namespace lockstep::app {

/// The entries that one state fills: at most one for each pair of its pieces.
struct Entries {
    std::array<Entry, kMaxPieces*(kMaxPieces - 1) / 2> items;
    std::size_t count = 0;

    [[nodiscard]] const Entry* begin() const { return items.data(); }
    [[nodiscard]] const Entry* end() const { return items.data() + count; }
};

/// What the rows and columns of a board's visited table stand for.
class TableAxes {
public:
    enum class Kind : std::uint8_t {
        /// One piece: the board's own rows and columns.
        single,
        /// A red's cell by a blue's cell.
        pair,
        /// Equal pieces: one's cell by another's.
        mirrored
    };

    explicit TableAxes(const Board& board);

    [[nodiscard]] Kind kind() const { return kind_; }
    /// Above two pieces, many states share an entry.
    [[nodiscard]] bool isProjection() const { return pieces_ > 2; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    /// The entries that stand for different things: a mirrored pair counts once.
    [[nodiscard]] std::size_t distinctEntries() const;

    /// Both axes of a pair list the floor in reading order, and then kNowhere if a red can be missing.
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
    [[nodiscard]] std::optional<int> indexOf(Cell cell) const;
    [[nodiscard]] Entries entriesOf(const State& state) const;
    [[nodiscard]] bool fills(const State& state, Entry entry) const;
    /// The one or two pieces that an entry places.
    [[nodiscard]] std::vector<Piece> piecesAt(Entry entry) const;

private:
    Kind kind_ = Kind::single;
    PieceKind firstKind_;
    std::size_t pieces_;
    std::size_t reds_;
    int rows_;
    int columns_;
    std::vector<Cell> cells_;
    /// By cell, with kNowhere last; -1 for one that is on no axis.
    std::vector<int> indices_;
};

}  // namespace lockstep::app
