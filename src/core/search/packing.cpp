#include "packing.hpp"

#include <algorithm>
#include <bit>

namespace lockstep::search {
namespace {

constexpr int kReciprocalBits = 19;

}  // namespace

Packing::Packing(const Board& board)
    : columns_(board.columns()),
      cells_(board.rows() * board.columns()),
      pieces_(static_cast<int>(board.pieces().size())),
      reds_(board.count(PieceKind::red)),
      spotBits_(pieces_ == 2 ? 16 : static_cast<int>(std::bit_width(static_cast<unsigned>(cells_)))),
      reciprocal_((1U << kReciprocalBits) / columns_ + 1) {}

std::optional<Key> Packing::keyOf(const State& state) const {
    Spots spots{};
    for (int piece = 0; piece < kMaxPieces; ++piece) {
        const Cell cell = state[piece];
        if (cell == kNowhere) continue;
        const int spot = rowOf(cell) * columns_ + columnOf(cell) + 1;
        if (piece >= pieces_ || columnOf(cell) >= columns_ || spot > cells_) return std::nullopt;
        spots[piece] = static_cast<Spot>(spot);
    }
    // Fallen reds come last in a state and first in a key.
    std::rotate(spots.begin(), std::find(spots.begin(), spots.begin() + reds_, 0), spots.begin() + reds_);
    std::array<std::uint64_t, 2> halves{};
    for (int piece = 0; piece < pieces_; ++piece) {
        halves[piece / kHalf] |= std::uint64_t{spots[piece]} << (piece % kHalf * spotBits_);
    }
    return join(halves[0], halves[1]);
}

State Packing::stateOf(Key key) const {
    const Spots spots = spotsOf(key);
    State state;
    state.fill(kNowhere);
    int fallen = 0;
    for (int piece = 0; piece < pieces_; ++piece) {
        if (spots[piece] == 0) {
            ++fallen;
            continue;
        }
        const int number = spots[piece] - 1;
        const auto row = static_cast<int>(number * reciprocal_ >> kReciprocalBits);
        state[piece < reds_ ? piece - fallen : piece] = cellAt(row, number - row * columns_);
    }
    return state;
}

}  // namespace lockstep::search
