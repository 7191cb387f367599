#include "app/stepping/census.hpp"

#include <algorithm>
#include <utility>

namespace lockstep::app {
namespace {

constexpr int kBatchesPerSlice = 32;

}  // namespace

bool Census::work(const Search& search, const Question& question) {
    if (finished_.question == question) return false;
    if (pending_.question != question || pending_.planes[0].empty()) {
        pending_ = {question};
        for (auto& plane : pending_.planes) plane.resize(kMaxCells);
        next_ = {question.firstDepth, 0};
    }
    std::array<State, 512> states;
    const auto pieces = search.puzzle().board.pieces();
    for (int batch = 0; batch < kBatchesPerSlice && next_.depth <= question.lastDepth; ++batch) {
        const std::size_t size = search.layerSize(next_.depth);
        const std::span read(states.data(), std::min(states.size(), size - next_.index));
        search.readStates(next_, read);
        for (const State& state : read) count(pieces, state);
        next_.index += read.size();
        if (next_.index == size) next_ = {next_.depth + 1, 0};
    }
    if (next_.depth > question.lastDepth) finished_ = std::exchange(pending_, {});
    return true;
}

void Census::count(std::span<const Piece> pieces, const State& state) {
    std::size_t anchored = pieces.size();
    if (const auto anchor = pending_.question.anchor) {
        anchored = std::find(state.begin(), state.begin() + pieces.size(), *anchor) - state.begin();
        if (anchored == pieces.size()) return;
    }
    ++pending_.states;
    for (std::size_t slot = 0; slot < pieces.size(); ++slot) {
        if (slot == anchored || state[slot] == kNowhere) continue;
        ++pending_.planes[pieces[slot].kind == PieceKind::blue ? 1 : 0][state[slot]];
    }
}

}  // namespace lockstep::app
