#pragma once

#include <algorithm>

#include "memory.hpp"
#include "packing.hpp"
#include "vectors.hpp"

namespace lockstep::search {

/// A state's position in the queue, counted from the start through all the layers.
using Place = std::uint32_t;

/// The places from `first` up to, but not including, `last`.
struct Range {
    Place first = 0;
    Place last = 0;

    [[nodiscard]] Place size() const { return last - first; }
};

/// States are expanded in batches that never cross a multiple of this, nor the end of a layer.
inline constexpr Place kBatch = 128;
inline constexpr Place kBatchMoves = 4 * kBatch;

/// The batch at the front of a range.
inline Range firstBatchOf(Range range) {
    return {range.first, std::min(range.last, range.first - range.first % kBatch + kBatch)};
}

/// Every state found, in the order found, each in as few bytes as hold its key.
class StateQueue {
public:
    StateQueue(const Packing& packing, Allowance& allowance)
        : keyBytes_(packing.keyBytes()),
          mask_{onesOf(keyBytes_), onesOf(keyBytes_ - std::min<std::size_t>(keyBytes_, 8))},
          // Keys are read and written whole, so the last one of a chunk overhangs.
          chunks_(allowance, kPerChunk * keyBytes_ + sizeof(Key)) {}

    [[nodiscard]] Place size() const { return size_; }
    [[nodiscard]] std::size_t keyBytes() const { return keyBytes_; }
    [[nodiscard]] bool reserve(Place size) { return chunks_.reserve((size + kPerChunk - 1) / kPerChunk); }
    /// Frees what it can of the states before `place`, which must not be read again.
    void dropBefore(Place place) { chunks_.dropBefore(place / kPerChunk); }

    /// The states of one batch lie side by side.
    [[nodiscard]] std::byte* bytesAt(Place place) const {
        return static_cast<std::byte*>(chunks_[place / kPerChunk]) + place % kPerChunk * keyBytes_;
    }
    Key operator[](Place place) const {
        const Key key = load<Key>(bytesAt(place));
        return {key.low & mask_.low, key.high & mask_.high};
    }
    std::span<const Key> read(Range range, Key* keys) const {
        for (Place at = 0; at < range.size(); ++at) keys[at] = (*this)[range.first + at];
        return {keys, range.size()};
    }

    /// Room must have been reserved.
    void push(Key key) { store(bytesAt(size_++), key); }
    /// Appends up to a chunk of keys that are packed already.
    void append(const void* keys, Place count) {
        const Place fitting = std::min(count, kPerChunk - size_ % kPerChunk);
        if (fitting > 0) std::memcpy(bytesAt(size_), keys, fitting * keyBytes_);
        if (count > fitting) {
            std::memcpy(bytesAt(size_ + fitting), static_cast<const std::byte*>(keys) + fitting * keyBytes_,
                        (count - fitting) * keyBytes_);
        }
        size_ += count;
    }

    [[nodiscard]] std::optional<Place> scan(Key key, Range range) const {
        for (Place place = range.first; place < range.last; ++place) {
            if ((*this)[place] == key) return place;
        }
        return std::nullopt;
    }

private:
    static constexpr Place kPerChunk = 4096;
    static_assert(kPerChunk % kBatch == 0 && kPerChunk >= kBatchMoves);

    static std::uint64_t onesOf(std::size_t bytes) {
        return bytes >= 8 ? ~std::uint64_t{0} : (std::uint64_t{1} << 8 * bytes) - 1;
    }

    std::size_t keyBytes_;
    Key mask_;
    Chunks chunks_;
    Place size_ = 0;
};

}  // namespace lockstep::search
