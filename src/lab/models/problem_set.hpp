#pragma once

#include "core/problem.hpp"

namespace lockstep::lab {

/// One bit a problem.
using ProblemSet = std::uint8_t;

constexpr ProblemSet only(Problem problem) {
    return static_cast<ProblemSet>(1U << static_cast<unsigned>(problem));
}
constexpr bool holds(ProblemSet set, Problem problem) {
    return (set & only(problem)) != 0;
}

inline constexpr ProblemSet kAllProblems = (1U << kProblems.size()) - 1;
inline constexpr ProblemSet kCoins = only(Problem::boj16197);
inline constexpr ProblemSet kMeet = only(Problem::abc339d);
inline constexpr ProblemSet kMarbles = kAllProblems & ~(kCoins | kMeet);
inline constexpr ProblemSet kUnlimited = only(Problem::boj15653) | kMeet;
inline constexpr ProblemSet kLimited = kAllProblems & ~kUnlimited;

}  // namespace lockstep::lab
