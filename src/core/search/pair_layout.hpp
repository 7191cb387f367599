#pragma once

#include <algorithm>

#include "vectors.hpp"

namespace lockstep::search {

/// The key of two pieces: the first one's spot is the low half.
using Pair = std::uint32_t;

/// Numbers the bits of the pair table. A row holds the pairs with one offset between their pieces: most
/// moves keep the offset, and so stay in the cache line that they start from. The column is the second
/// piece's spot, which is never 0, wrapped round a power of two.
class PairLayout {
public:
    /// Sorted pieces have no negative offset. Those of red and blue wrap round too.
    PairLayout(int cells, bool sorted)
        : rowShift_(static_cast<int>(std::bit_width(static_cast<unsigned>(cells - 1) | 31U))),
          side_(static_cast<std::int16_t>(1 << rowShift_)),
          columnMask_(static_cast<std::int16_t>(side_ - 1)),
          rowMask_(sorted ? std::int16_t{-1} : columnMask_) {}

    [[nodiscard]] std::size_t words() const { return static_cast<std::size_t>(side_ + 2) * side_ / 32; }
    /// Moves that end the game all get this bit. It is set from the start, so they need no test of their own.
    [[nodiscard]] std::uint32_t endedBit() const {
        return static_cast<std::uint32_t>(side_ + 1) << rowShift_;
    }

    /// A pair that is out of order gets some bit of the table.
    [[nodiscard]] std::uint32_t bitOf(Pair pair) const {
        const std::uint32_t row = ((pair >> 16) - (pair & 0xFFFF)) & rowMask_;
        return std::min<std::uint32_t>(row, side_) << rowShift_ | (pair >> 16 & columnMask_);
    }

    /// Writes the bits of eight pairs. Where `ended` is set, both spots are 0.
    [[gnu::always_inline]] void storeBits(std::uint32_t* bits, Shorts first, Shorts second,
                                          Shorts ended) const {
        using Unsigned = std::uint16_t __attribute__((vector_size(16)));
        const Shorts row = ((second - first) & rowMask_) | (ended & static_cast<std::int16_t>(side_ + 1));
        const Shorts low = (Shorts)((Unsigned)row << rowShift_) | (second & columnMask_);
        const Shorts high = row >> (16 - rowShift_);
        store(bits, shuffle<0, 8, 1, 9, 2, 10, 3, 11>(low, high));
        store(bits + 4, shuffle<4, 12, 5, 13, 6, 14, 7, 15>(low, high));
    }

    [[nodiscard]] Words pairsAt(Words bits) const {
        // Without the mask, Clang shifts each lane on its own in WebAssembly.
        const Words rows = bits >> (rowShift_ & 31);
        const Words secondLessOne = (bits - 1) & static_cast<std::uint32_t>(columnMask_);
        const Words firstLessOne = (secondLessOne - rows) & static_cast<std::uint32_t>(rowMask_);
        return (secondLessOne + 1) << 16 | (firstLessOne + 1);
    }

private:
    int rowShift_;
    std::int16_t side_;
    std::int16_t columnMask_;
    std::int16_t rowMask_;
};

}  // namespace lockstep::search
