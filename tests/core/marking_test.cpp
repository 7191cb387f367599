#include "core/search/marking.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace lockstep::search {
namespace {

// WebAssembly uses the second form, so no whole search of the native tests runs it.
TEST(Marking, BothFormsGatherEachClearBitOnceAndInOrder) {
    constexpr std::uint32_t kBits = 4096;
    for (const auto mark : {markOneByOne, markInPasses}) {
        std::mt19937 random(1);
        std::vector<std::uint32_t> words(kBits / 32);
        std::set<std::uint32_t> marked;
        for (std::size_t count = 0; count <= kBatchMoves; count += 4) {
            std::vector<std::uint32_t> bits(count);
            std::vector<std::uint32_t> expected;
            for (std::uint32_t& bit : bits) {
                bit = random() % (count * kBits / kBatchMoves);
                if (marked.insert(bit).second) expected.push_back(bit);
            }
            std::vector<std::uint32_t> fresh(count);
            fresh.resize(mark(words.data(), bits, fresh.data()));
            ASSERT_EQ(fresh, expected);
        }
    }
}

}  // namespace
}  // namespace lockstep::search
