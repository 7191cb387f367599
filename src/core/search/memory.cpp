#include "memory.hpp"

#include <algorithm>
#include <cstdlib>

namespace lockstep::search {
namespace {

constexpr std::size_t kHeadroom = std::size_t{4} << 20;
/// Small searches, of which there are many, do not ask. One must not be able to use up what a large one left.
constexpr std::size_t kMostUnchecked = kHeadroom / 4;
/// Keeps each bucket of a hash set within one cache line.
constexpr std::size_t kAlignment = 32;

/// Whether the system would still serve the rest of the program, which in the page runs between slices and
/// cannot survive a refusal.
bool hasHeadroom() {
    // Without `volatile`, the compiler drops the pair of calls and takes it to succeed.
    void* volatile probe = std::malloc(kHeadroom);
    const bool granted = probe != nullptr;
    std::free(probe);
    return granted;
}

}  // namespace

void* Allowance::take(std::size_t bytes) {
    if (used_ > limit_ || bytes > limit_ - used_) return nullptr;
    void* block = std::aligned_alloc(kAlignment, (bytes + kAlignment - 1) / kAlignment * kAlignment);
    if (block == nullptr || (used_ + bytes > kMostUnchecked && !hasHeadroom())) {
        std::free(block);
        return nullptr;
    }
    used_ += bytes;
    return block;
}

void Allowance::giveBack(void* block, std::size_t bytes) {
    std::free(block);
    used_ -= bytes;
}

Chunks::~Chunks() {
    dropBefore(count_);
    allowance_.giveBack(static_cast<void*>(directory_), directorySize_ * sizeof(void*));
}

void Chunks::dropBefore(std::size_t chunk) {
    for (; dropped_ < chunk; ++dropped_) allowance_.giveBack(directory_[dropped_], chunkBytes_);
}

void Chunks::dropFrom(std::size_t chunk) {
    while (count_ > std::max(chunk, dropped_)) allowance_.giveBack(directory_[--count_], chunkBytes_);
}

bool Chunks::grow(std::size_t count) {
    for (; count_ < count; ++count_) {
        if (count_ == directorySize_ && !growDirectory()) return false;
        directory_[count_] = allowance_.take(chunkBytes_);
        if (directory_[count_] == nullptr) return false;
    }
    return true;
}

bool Chunks::growDirectory() {
    const std::size_t size = std::max<std::size_t>(16, directorySize_ * 2);
    auto** directory = static_cast<void**>(allowance_.take(size * sizeof(void*)));
    if (directory == nullptr) return false;
    std::copy_n(directory_, count_, directory);
    allowance_.giveBack(static_cast<void*>(directory_), directorySize_ * sizeof(void*));
    directory_ = directory;
    directorySize_ = size;
    return true;
}

}  // namespace lockstep::search
