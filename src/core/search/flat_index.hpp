#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "memory.hpp"

namespace lockstep::search {

/// A flat hash set of numbers whose keys are kept elsewhere. A slot is four bytes: the number, and in the
/// bits that it leaves free, some of the hash, so that a key is seldom read in vain.
class FlatIndex {
public:
    explicit FlatIndex(Allowance& allowance) : slots_(allowance) {}

    /// Allocates a little more of `slots`. Nothing changes for the numbers held.
    [[nodiscard]] bool allocateTowards(std::size_t slots) {
        return slots_.reserve(std::min(slots, slots_.capacity() + kPerChunk));
    }
    [[nodiscard]] std::size_t allocated() const { return slots_.capacity(); }
    /// Forgets every number and takes a new size, which must be allocated. Numbers must stay below it.
    void restart(std::uint32_t slots) {
        size_ = slots;
        cleared_ = 0;
        tagMask_ = ~std::uint32_t{0} << std::bit_width(slots);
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
        slot = tagOf(hash) | (number + 1);
        return true;
    }
    void insertNew(std::uint64_t hash, std::uint32_t number) {
        insert(hash, number, [](std::uint32_t) { return false; });
    }

private:
    static constexpr std::uint32_t kPerChunk = 4096;

    [[nodiscard]] std::uint32_t homeOf(std::uint64_t hash) const {
        return static_cast<std::uint32_t>((hash >> 32) * size_ >> 32);
    }
    [[nodiscard]] std::uint32_t tagOf(std::uint64_t hash) const {
        return static_cast<std::uint32_t>(hash) & tagMask_;
    }
    [[nodiscard]] std::uint32_t numberIn(std::uint32_t slot) const { return (slot & ~tagMask_) - 1; }

    template <class Matches>
    [[nodiscard]] std::uint32_t& probe(std::uint64_t hash, Matches matches) const {
        const std::uint32_t tag = tagOf(hash);
        for (std::uint32_t at = homeOf(hash);; at = at + 1 == size_ ? 0 : at + 1) {
            std::uint32_t& slot = slots_[at];
            if (slot == 0 || ((slot & tagMask_) == tag && matches(numberIn(slot)))) return slot;
        }
    }

    ChunkedArray<std::uint32_t, kPerChunk> slots_;
    std::uint32_t size_ = 0;
    std::uint32_t cleared_ = 0;
    std::uint32_t tagMask_ = 0;
};

}  // namespace lockstep::search
