#pragma once

#include "rules.hpp"

namespace lockstep {

enum class Status : std::uint8_t { solved, overLimit, unsolvable, tooLarge };

/// The count of optimal paths stops growing here, where JSON numbers stop being exact.
inline constexpr std::uint64_t kMaxPathCount = std::uint64_t{1} << 53;

struct Result {
    Status status = Status::unsolvable;
    /// The moves when solved, else -1. Nothing when too large, unless the search had passed the limit.
    std::optional<int> answer;
    /// The first optimal path in dictionary order, whatever the limit.
    std::optional<Path> path;
    std::uint64_t optimalPaths = 0;
    std::vector<std::uint64_t> layers;
    /// False when the budget cut `layers` short.
    bool complete = true;

    friend bool operator==(const Result&, const Result&) = default;
};

[[nodiscard]] std::string_view nameOf(Status status);
/// The object that `solve --json` prints, on one line with no newline.
[[nodiscard]] std::string toJson(const Rules& rules, const Result& result);

}  // namespace lockstep
