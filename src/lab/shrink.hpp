#pragma once

#include <functional>

#include "core/problem.hpp"

namespace lockstep::lab {

enum class Trial : std::uint8_t { fails, passes, outOfTime };

/// Takes rows, columns and walls away from a failing board while it still fails. Every board tried is valid
/// for the problem, and is tried once.
[[nodiscard]] Board shrink(Problem problem, const Board& board,
                           const std::function<Trial(const Board&)>& tryBoard);

}  // namespace lockstep::lab
