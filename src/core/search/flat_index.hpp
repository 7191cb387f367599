#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "memory.hpp"
#include "vectors.hpp"

namespace lockstep::search {

/// A flat hash set of numbers whose keys are kept elsewhere. A slot is four bytes: the number, and in the
/// bits that it leaves free, some of the hash, so that a key is seldom read in vain. Slots are compared a
/// bucket at a time.
class FlatIndex {
public:
    static constexpr std::uint32_t kBucket = 8;

    explicit FlatIndex(Allowance& allowance) : slots_(allowance) {}

    /// Allocates a little more of `slots`. Nothing changes for the numbers held.
    [[nodiscard]] bool allocateTowards(std::size_t slots) {
        return slots_.reserve(std::min(slots, slots_.capacity() + kPerChunk));
    }
    [[nodiscard]] std::size_t allocated() const { return slots_.capacity(); }
    /// Forgets every number and takes a new size: whole buckets, allocated already. Numbers must stay below
    /// it.
    void restart(std::uint32_t slots) {
        size_ = slots;
        cleared_ = 0;
        tagMask_ = ~std::uint32_t{0} << std::bit_width(slots - 1);
    }
    /// After a restart, call this until `cleared()`.
    void clearSome() {
        const std::uint32_t count = std::min(kPerChunk, size_ - cleared_);
        std::fill_n(&slots_[cleared_], count, 0);
        cleared_ += count;
    }
    [[nodiscard]] bool cleared() const { return cleared_ == size_; }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    /// Frees the slots beyond `kept`.
    void shrink(std::size_t kept) { slots_.clear(kept); }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[homeOf(hash)]); }

    /// The number that most likely has this hash, or 0 for want of one. It takes no branch.
    [[nodiscard]] std::uint32_t guess(std::uint64_t hash) const {
        const std::uint32_t* bucket = &slots_[homeOf(hash)];
        const unsigned tagged = slotsWith(bucket, tagMask_, tagOf(hash));
        const std::uint32_t slot = bucket[std::countr_zero(tagged | 1U << (kBucket - 1))];
        return numberIn(slot) & (0U - (tagged != 0 ? 1U : 0U));
    }

    template <class Matches>
    [[nodiscard]] std::optional<std::uint32_t> find(std::uint64_t hash, Matches matches) const {
        const std::uint32_t slot = probe(hash, matches);
        return slot == 0 ? std::nullopt : std::optional(numberIn(slot));
    }
    /// Adds the number unless one that matches is there, and says whether it did.
    template <class Matches>
    bool insert(std::uint64_t hash, std::uint32_t number, Matches matches) {
        std::uint32_t& slot = probe(hash, matches);
        if (slot != 0) return false;
        slot = tagOf(hash) | number;
        return true;
    }
    void insertNew(std::uint64_t hash, std::uint32_t number) {
        for (std::uint32_t at = homeOf(hash);; at = after(at)) {
            std::uint32_t* bucket = &slots_[at];
            const unsigned empty = slotsWith(bucket, ~0U, 0);
            if (empty == 0) continue;
            bucket[std::countr_zero(empty)] = tagOf(hash) | number;
            return;
        }
    }

private:
    static constexpr std::uint32_t kPerChunk = 4096;

    /// A bit for each slot of the bucket that has this value under the mask.
    static unsigned slotsWith(const std::uint32_t* bucket, std::uint32_t mask, std::uint32_t value) {
        return bitsOf(equal(load<Words>(bucket) & mask, Words{} + value)) |
               bitsOf(equal(load<Words>(bucket + 4) & mask, Words{} + value)) << 4;
    }
    [[nodiscard]] std::uint32_t homeOf(std::uint64_t hash) const {
        return static_cast<std::uint32_t>((hash >> 32) * size_ >> 32) / kBucket * kBucket;
    }
    [[nodiscard]] std::uint32_t after(std::uint32_t at) const {
        return at + kBucket == size_ ? 0 : at + kBucket;
    }
    /// Never 0, which marks an empty slot.
    [[nodiscard]] std::uint32_t tagOf(std::uint64_t hash) const {
        return std::max(static_cast<std::uint32_t>(hash) & tagMask_, 0U - tagMask_);
    }
    [[nodiscard]] std::uint32_t numberIn(std::uint32_t slot) const { return slot & ~tagMask_; }

    /// The slot that matches, or else the empty one where it belongs.
    template <class Matches>
    [[nodiscard]] std::uint32_t& probe(std::uint64_t hash, Matches matches) const {
        for (std::uint32_t at = homeOf(hash);; at = after(at)) {
            std::uint32_t* bucket = &slots_[at];
            for (unsigned tagged = slotsWith(bucket, tagMask_, tagOf(hash)); tagged != 0;
                 tagged &= tagged - 1) {
                std::uint32_t& slot = bucket[std::countr_zero(tagged)];
                if (matches(numberIn(slot))) return slot;
            }
            const unsigned empty = slotsWith(bucket, ~0U, 0);
            if (empty != 0) return bucket[std::countr_zero(empty)];
        }
    }

    ChunkedArray<std::uint32_t, kPerChunk> slots_;
    std::uint32_t size_ = 0;
    std::uint32_t cleared_ = 0;
    std::uint32_t tagMask_ = 0;
};

}  // namespace lockstep::search
