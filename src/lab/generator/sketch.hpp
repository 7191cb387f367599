#pragma once

#include "core/rules.hpp"
#include "lab/random.hpp"

namespace lockstep::lab {

/// The rows and columns on each side that stay wall: marbles boards are walled all round, as judges give
/// them.
[[nodiscard]] int marginOf(Game game);
/// The cells that the two pieces, and the hole if the rules need one, take up.
[[nodiscard]] int cellsNeeded(const Rules& rules);
[[nodiscard]] bool hasRoom(const Rules& rules, int rows, int columns);

[[nodiscard]] Cell randomInnerCell(const Puzzle& puzzle, Random& random);
/// Two pieces, a hole if the rules need one, and scattered walls. The size must have room.
[[nodiscard]] Board randomBoard(const Rules& rules, int rows, int columns, int wallPercent, Random& random);

/// Makes one small change that keeps the pieces, the hole and the margin. It favours the cells in and
/// around `route`, since on a large board few others matter.
void mutate(Puzzle& puzzle, std::span<const Cell> route, Random& random);
/// The cells on which the pieces stop along a path.
[[nodiscard]] std::vector<Cell> routeOf(const Puzzle& puzzle, const Path& path);

/// The loss that annealing accepts this time: exponentially distributed, with `halfLife` as its median.
/// It uses integers alone, because `exp` and `log` round differently from one platform to the next.
[[nodiscard]] int toleratedLoss(int halfLife, Random& random);

}  // namespace lockstep::lab
