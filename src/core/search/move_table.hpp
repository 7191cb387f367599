#pragma once

#include "lane_move.hpp"
#include "memory.hpp"
#include "packing.hpp"

namespace lockstep::search {

/// Where a lone piece goes from each spot, and from that, where whole states go.
class MoveTable {
public:
    /// The spots reached by U, D, L and R.
    using Entry = std::array<Spot, 4>;

    MoveTable(const Puzzle& puzzle, Allowance& allowance);
    /// False when there was no memory for it.
    [[nodiscard]] bool built() const { return entries_.size() > 0; }

    [[nodiscard]] const Packing& packing() const { return packing_; }
    [[nodiscard]] Mechanics mechanics() const { return mechanics_; }
    [[nodiscard]] const Compass<Shorts>& compass() const { return compass_; }
    [[nodiscard]] const Entry* slides() const { return entries_.data(); }
    [[nodiscard]] const Entry* steps() const { return entries_.data() + packing_.cells() + 1; }

    /// Writes four results and four keys for each state. A key means something only after `moved`.
    void moveAll(std::span<const Key> states, MoveResult* results, Key* targets) const;

    /// The entries of two spots, side by side.
    [[gnu::always_inline]] static Shorts lanesOf(const Entry* table, std::size_t first, std::size_t second) {
        return (Shorts)Longs{load<std::uint64_t>(table + first), load<std::uint64_t>(table + second)};
    }

private:
    void fill(const Puzzle& puzzle, Direction direction);
    void packLanes(const LanePiece<Shorts>* pieces, std::size_t lanes, Key* targets) const;

    Packing packing_;
    Mechanics mechanics_;
    Compass<Shorts> compass_;
    Buffer<Entry> entries_;
};

}  // namespace lockstep::search
