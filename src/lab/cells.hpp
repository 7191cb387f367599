#pragma once

#include "core/board.hpp"

namespace lockstep::lab {

/// In reading order, leaving out `margin` rows and columns on each side.
[[nodiscard]] std::vector<Cell> cellsOf(const Board& board, int margin = 0);
/// kNowhere when there is none.
[[nodiscard]] Cell firstHole(const Board& board);
/// Floor with no piece on it.
[[nodiscard]] bool isVacant(const Board& board, Cell cell);
/// Gives a cell what a cell of another board holds.
void copyCell(const Board& source, Cell from, Board& target, Cell to);
inline constexpr int kSymmetries = 8;
/// One of the eight turns and mirror images; 0 is the board itself.
[[nodiscard]] Board turned(const Board& board, int symmetry);
/// Fewer cells, or as many and fewer walls.
[[nodiscard]] bool isSimpler(const Board& board, const Board& other);

}  // namespace lockstep::lab
