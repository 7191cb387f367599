#pragma once

#include "core/problem.hpp"
#include "lab/random.hpp"

namespace lockstep::lab {

inline constexpr std::size_t kSizeBoardCount = 7;

/// The smallest, the largest and the most lopsided; `index` is below kSizeBoardCount.
[[nodiscard]] Board sizeBoard(Problem problem, std::size_t index, Random& random);
/// In turn: 9 to 12 moves, collisions, near misses, long solutions and the extreme sizes again.
[[nodiscard]] Board aimedBoard(Problem problem, std::size_t index, Random& random);
[[nodiscard]] Board anyBoard(Problem problem, Random& random);

}  // namespace lockstep::lab
