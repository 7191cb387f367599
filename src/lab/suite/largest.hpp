#pragma once

#include "core/problem.hpp"
#include "lab/random.hpp"

namespace lockstep::lab {

/// Adds walls until the board is within the suite's state bound.
[[nodiscard]] Board walledDown(Problem problem, Board board, Random& random);
/// A largest board whose solution needs the last row and column: for arrays that are one too small.
[[nodiscard]] Board farCornerBoard(Problem problem, Random& random);
/// A largest board with no early solution and many states: for queues that are too small.
[[nodiscard]] Board crowdedBoard(Problem problem, Random& random);

}  // namespace lockstep::lab
