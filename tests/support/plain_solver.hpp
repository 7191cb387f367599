#pragma once

#include "core/search.hpp"

namespace lockstep::testing {

/// All that a search should report, found the slow and obvious way with `applyMove` and a map.
struct PlainSearch {
    struct Node {
        State state{};
        Path path;
        std::uint64_t pathCount = 0;
        std::array<Successor, 4> successors{};
    };

    /// Each in queue order.
    std::vector<std::vector<Node>> layers;
    std::vector<OutcomeCounts> outcomes;
    Result result;
};

/// Nothing if there are more than `mostStates` states.
std::optional<PlainSearch> searchPlainly(const Puzzle& puzzle, bool explore,
                                         std::size_t mostStates = 100'000);

}  // namespace lockstep::testing
