#pragma once

#include "../move.hpp"

namespace lockstep::search {

/// A cell's number in reading order from 1, or 0 for a piece that has fallen.
using Spot = std::uint16_t;
using Spots = std::array<Spot, kMaxPieces>;

/// A state's spots side by side, those of one kind sorted. No state packs to zero.
struct Key {
    std::uint64_t low;
    std::uint64_t high;

    friend bool operator==(const Key&, const Key&) = default;
};

inline std::uint64_t hashOf(Key key) {
    const std::uint64_t mixed = key.low * 0x9E3779B97F4A7C15U + key.high * 0xC2B2AE3D27D4EB4FU;
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U;
}

/// Turns one board's states into keys and back.
class Packing {
public:
    explicit Packing(const Board& board);

    [[nodiscard]] int pieces() const { return pieces_; }
    /// Spots run from 0 to this.
    [[nodiscard]] int cells() const { return cells_; }
    /// As few as hold a spot, except that two pieces take 16 each to suit their vector kernel.
    [[nodiscard]] int spotBits() const { return spotBits_; }
    [[nodiscard]] std::size_t keyBytes() const {
        return static_cast<std::size_t>(pieces_ * spotBits_ + 7) / 8;
    }

    /// Nothing if the state does not fit the board.
    [[nodiscard]] std::optional<Key> keyOf(const State& state) const;
    [[nodiscard]] State stateOf(Key key) const;

    /// Joins the packed spots of pieces 0 to 3 and of pieces 4 to 7.
    [[nodiscard]] Key join(std::uint64_t front, std::uint64_t back) const {
        if (pieces_ <= kHalf) return {front, 0};
        return {front | back << (kHalf * spotBits_), back >> (64 - kHalf * spotBits_)};
    }
    [[nodiscard]] Spots spotsOf(Key key) const {
        Spots spots{};
        for (int piece = 0; piece < pieces_; ++piece) {
            spots[piece] = static_cast<Spot>(key.low & ((1U << spotBits_) - 1));
            key = {key.low >> spotBits_ | key.high << (64 - spotBits_), key.high >> spotBits_};
        }
        return spots;
    }

    static constexpr int kHalf = kMaxPieces / 2;

private:
    int columns_;
    int cells_;
    int pieces_;
    int reds_;
    int spotBits_;
    /// Division by the columns, as a multiplication.
    std::uint32_t reciprocal_;
};

}  // namespace lockstep::search
