#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace lockstep::search {

/// Hands out memory within a budget. Going over it, or leaving the system too little, gives null.
class Allowance {
public:
    explicit Allowance(std::size_t limit) : limit_(limit) {}
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;

    [[nodiscard]] void* take(std::size_t bytes);
    void giveBack(void* block, std::size_t bytes);
    void setLimit(std::size_t limit) { limit_ = limit; }
    [[nodiscard]] std::size_t used() const { return used_; }

private:
    std::size_t limit_;
    std::size_t used_ = 0;
};

/// One uninitialised array of a fixed size.
template <class Item>
class Buffer {
public:
    explicit Buffer(Allowance& allowance) : allowance_(allowance) {}
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { allowance_.giveBack(items_, size_ * sizeof(Item)); }

    /// Call it once.
    [[nodiscard]] bool allocate(std::size_t size) {
        items_ = static_cast<Item*>(allowance_.take(size * sizeof(Item)));
        size_ = items_ != nullptr ? size : 0;
        return items_ != nullptr;
    }
    [[nodiscard]] Item* data() const { return items_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    Item& operator[](std::size_t index) const { return items_[index]; }

private:
    Allowance& allowance_;
    Item* items_ = nullptr;
    std::size_t size_ = 0;
};

/// Equal blocks of uninitialised memory. Growing never copies them, so it has no peak and no pause.
class Chunks {
public:
    Chunks(Allowance& allowance, std::size_t chunkBytes) : allowance_(allowance), chunkBytes_(chunkBytes) {}
    Chunks(const Chunks&) = delete;
    Chunks& operator=(const Chunks&) = delete;
    ~Chunks();

    /// Makes sure that chunks 0 to `count` - 1 have been allocated.
    [[nodiscard]] bool reserve(std::size_t count) { return count <= count_ || grow(count); }
    /// Frees the chunks before `chunk`. The others keep their numbers.
    void dropBefore(std::size_t chunk);
    /// Frees the chunks from `chunk` on.
    void dropFrom(std::size_t chunk);
    [[nodiscard]] std::size_t count() const { return count_; }
    void* operator[](std::size_t chunk) const { return directory_[chunk]; }

private:
    bool grow(std::size_t count);
    bool growDirectory();

    Allowance& allowance_;
    std::size_t chunkBytes_;
    void** directory_ = nullptr;
    std::size_t directorySize_ = 0;
    std::size_t dropped_ = 0;
    std::size_t count_ = 0;
};

/// An array that grows a chunk at a time.
template <class Item, std::size_t kPerChunk = 256>
class ChunkedArray {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    explicit ChunkedArray(Allowance& allowance) : chunks_(allowance, kPerChunk * sizeof(Item)) {}

    [[nodiscard]] bool reserve(std::size_t size) {
        return chunks_.reserve((size + kPerChunk - 1) / kPerChunk);
    }
    /// Room must have been reserved.
    void push(const Item& item) { (*this)[size_++] = item; }
    /// Empties the array and frees the room beyond `kept` items.
    void clear(std::size_t kept = 0) {
        chunks_.dropFrom((kept + kPerChunk - 1) / kPerChunk);
        size_ = 0;
    }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t capacity() const { return chunks_.count() * kPerChunk; }
    Item& operator[](std::size_t index) const {
        return static_cast<Item*>(chunks_[index / kPerChunk])[index % kPerChunk];
    }
    /// How many leading items satisfy the predicate, when all those that do come first.
    template <class Predicate>
    [[nodiscard]] std::size_t partitionPoint(Predicate holds) const {
        std::size_t low = 0;
        for (std::size_t high = size_; low < high;) {
            const std::size_t middle = low + (high - low) / 2;
            if (holds((*this)[middle])) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

private:
    Chunks chunks_;
    std::size_t size_ = 0;
};

}  // namespace lockstep::search
