#include "app/table/table_contents.hpp"

#include <algorithm>

namespace lockstep::app {
namespace {

/// Few, since each may be the first in its line and have to clear it.
constexpr std::size_t kStatesPerSlice = 512;

int blocksOf(int entries) {
    return (entries + TableContents::kBlock - 1) / TableContents::kBlock;
}

}  // namespace

TableContents::TableContents(const Board& board)
    : axes_(board),
      entries_(axes_.rows(), axes_.columns(), axes_.kind() == TableAxes::Kind::mirrored),
      blocks_(blocksOf(axes_.rows()), blocksOf(axes_.columns()), entries_.mirrored()) {}

bool TableContents::fill(const Search& search) {
    if (!allocated() || next_.depth >= search.layerCount()) return false;
    std::array<State, kStatesPerSlice> buffer;
    const std::size_t size = search.layerSize(next_.depth);
    const std::span<State> states(buffer.data(), std::min(buffer.size(), size - next_.index));
    search.readStates(next_, states);
    for (const State& state : states) {
        for (const Entry entry : axes_.entriesOf(state)) {
            if (!entries_.visit(entry, next_.depth)) continue;
            blocks_.visit({entry.row / kBlock, entry.column / kBlock}, next_.depth);
            ++touched_;
        }
    }
    next_.index += states.size();
    if (next_.index < size) return true;
    touchedByDepth_.push_back(touched_);
    next_ = {next_.depth + 1, 0};
    return true;
}

std::size_t TableContents::touchedBy(int depth) const {
    return depth < next_.depth ? touchedByDepth_[depth] : touched_;
}

}  // namespace lockstep::app
