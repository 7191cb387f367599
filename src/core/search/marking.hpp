#pragma once

#include <array>
#include <span>

#include "vectors.hpp"
#include "visited.hpp"

// Sets bits of a table, and gathers in order those that were clear. Whether one is clear is a coin toss to
// the processor, so no branch depends on it. `bits` come in fours, a batch's moves at most.
namespace lockstep::search {

[[gnu::always_inline]] inline Place markOneByOne(std::uint32_t* words, std::span<const std::uint32_t> bits,
                                                 std::uint32_t* fresh) {
    std::size_t found = 0;
    for (std::size_t first = 0; first < bits.size(); first += 4) {
        const auto four = load<std::array<std::uint32_t, 4>>(&bits[first]);
        std::array<std::size_t, 4> places;
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const std::uint32_t before = words[four[lane] / 32];
            const std::uint32_t after = before | 1U << four[lane] % 32;
            words[four[lane] / 32] = after;
            places[lane] = found;
            found += before < after ? 1 : 0;
        }
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < 4; ++lane) fresh[places[lane]] = four[lane];
    }
    return static_cast<Place>(found);
}

/// For each set of lanes, the numbers of the bytes that bring those lanes to the front.
inline constexpr auto kGatherings = [] {
    std::array<std::array<std::uint8_t, 16>, 16> gatherings{};
    for (std::size_t lanes = 0; lanes < gatherings.size(); ++lanes) {
        std::size_t filled = 0;
        for (std::uint8_t byte = 0; byte < 16; ++byte) {
            if ((lanes >> byte / 4 & 1U) != 0) gatherings[lanes][filled++] = byte;
        }
    }
    return gatherings;
}();

/// Leaves only the reading and writing of the table to scalar code.
[[gnu::always_inline]] inline Place markInPasses(std::uint32_t* words, std::span<const std::uint32_t> bits,
                                                 std::uint32_t* fresh) {
    std::array<std::uint32_t, kBatchMoves> offsets;
    std::array<std::uint32_t, kBatchMoves> masks;
    std::array<std::uint32_t, kBatchMoves> before;
    for (std::size_t first = 0; first < bits.size(); first += 4) {
        const auto four = load<Words>(&bits[first]);
        const auto inWord = (Bytes)(four & 31);
        const Bytes inByte = shuffle<0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12>(inWord, inWord) -
                             (Bytes)(Words{} + 0x18100800);
        store(&offsets[first], four >> 3 & ~3U);
        store(&masks[first], lookUp(Bytes{1, 2, 4, 8, 16, 32, 64, 128}, inByte));
    }
    for (std::size_t first = 0; first < bits.size(); first += 4) {
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < 4; ++lane) {
            std::byte* word = reinterpret_cast<std::byte*>(words) + (&offsets[first])[lane];
            const auto value = load<std::uint32_t>(word);
            store(word, value | (&masks[first])[lane]);
            (&before[first])[lane] = value;
        }
    }
    std::size_t found = 0;
    for (std::size_t first = 0; first < bits.size(); first += 4) {
        const unsigned clear =
            bitsOf(equal(load<Words>(&before[first]) & load<Words>(&masks[first]), Words{}));
        store(&fresh[found], lookUp(load<Bytes>(&bits[first]), load<Bytes>(&kGatherings[clear])));
        found += std::popcount(clear);
    }
    return static_cast<Place>(found);
}

[[gnu::always_inline]] inline Place markNew(std::uint32_t* words, std::span<const std::uint32_t> bits,
                                            std::uint32_t* fresh) {
#if defined(__wasm_simd128__)
    return markInPasses(words, bits, fresh);
#else
    return markOneByOne(words, bits, fresh);
#endif
}

}  // namespace lockstep::search
