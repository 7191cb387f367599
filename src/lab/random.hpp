#pragma once

#include <cstdint>

namespace lockstep::lab {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same boards
/// in the tool and in the page.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();
    /// 0 to `bound` - 1.
    int below(int bound) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    bool percent(int chance) { return below(100) < chance; }

private:
    std::uint64_t state_;
};

}  // namespace lockstep::lab
