#include "app/table/table_axes.hpp"

#include <algorithm>

namespace lockstep::app {
namespace {

std::size_t slotOf(Cell cell) {
    return cell == kNowhere ? kMaxCells : cell;
}

}  // namespace

TableAxes::TableAxes(const Board& board)
    : firstKind_(board.pieces().front().kind),
      pieces_(board.pieces().size()),
      reds_(board.count(PieceKind::red)),
      rows_(board.rows()),
      columns_(board.columns()),
      indices_(kMaxCells + 1, -1) {
    if (pieces_ > 1) kind_ = board.count(PieceKind::blue) > 0 ? Kind::pair : Kind::mirrored;
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            if (board.terrain(cellAt(row, column)) == Terrain::floor) cells_.push_back(cellAt(row, column));
        }
    }
    if (kind_ == Kind::mirrored && reds_ > 0) cells_.push_back(kNowhere);
    for (std::size_t index = 0; index < cells_.size(); ++index)
        indices_[slotOf(cells_[index])] = static_cast<int>(index);
    if (kind_ != Kind::single) rows_ = columns_ = static_cast<int>(cells_.size());
}

std::size_t TableAxes::distinctEntries() const {
    const std::size_t side = cells_.size();
    return kind_ == Kind::single ? side : kind_ == Kind::pair ? side * side : side * (side + 1) / 2;
}

std::optional<int> TableAxes::indexOf(Cell cell) const {
    const int index = indices_[slotOf(cell)];
    return index < 0 ? std::nullopt : std::optional(index);
}

Entries TableAxes::entriesOf(const State& state) const {
    Entries entries;
    if (kind_ == Kind::single) entries.items[entries.count++] = {rowOf(state[0]), columnOf(state[0])};
    const bool twoColours = kind_ == Kind::pair;
    for (std::size_t first = 0; first < (twoColours ? reds_ : pieces_); ++first) {
        // Fallen reds come last, so no standing one is passed over.
        if (state[first] == kNowhere) break;
        for (std::size_t second = twoColours ? reds_ : first + 1; second < pieces_; ++second)
            entries.items[entries.count++] = {indices_[state[first]], indices_[slotOf(state[second])]};
    }
    return entries;
}

bool TableAxes::fills(const State& state, Entry entry) const {
    if (kind_ == Kind::mirrored && entry.row > entry.column) std::swap(entry.row, entry.column);
    const Entries entries = entriesOf(state);
    return std::find(entries.begin(), entries.end(), entry) != entries.end();
}

std::vector<Piece> TableAxes::piecesAt(Entry entry) const {
    if (kind_ == Kind::single) return {{firstKind_, cellAt(entry.row, entry.column)}};
    return {{firstKind_, cells_[entry.row]},
            {kind_ == Kind::pair ? PieceKind::blue : firstKind_, cells_[entry.column]}};
}

}  // namespace lockstep::app
