#pragma once

#include "rules.hpp"

namespace lockstep {

/// Where each piece stands, in the order of `Board::pieces()`. Fallen pieces and unused slots hold kNowhere.
using State = std::array<Cell, kMaxPieces>;

[[nodiscard]] State startOf(const Board& board);
/// Sorts pieces of one kind among themselves, so that positions that differ only by a swap compare equal.
[[nodiscard]] State canonical(const Board& board, State state);

/// Why a piece went no further.
enum class Stop : std::uint8_t { absent, stepped, wall, edge, piece, fellInHole, fellOffEdge };

struct Travel {
    /// Cells advanced. A fall counts the hole, or the one cell beyond the edge.
    std::uint8_t distance = 0;
    Stop stop = Stop::absent;

    [[nodiscard]] bool fell() const { return stop == Stop::fellInHole || stop == Stop::fellOffEdge; }
};

enum class MoveResult : std::uint8_t { moved, still, failed, goal };

struct Move {
    State to{};
    std::array<Travel, kMaxPieces> travel{};
    MoveResult result = MoveResult::still;
};

/// Moves every piece once: the one definition of a move. Pieces keep their order, so that a caller can
/// animate each one; `canonical(board, move.to)` is the state.
[[nodiscard]] Move applyMove(const Puzzle& puzzle, const State& from, Direction direction);

/// Whether the path's last move, and no earlier one, ends the game, and ends it at the goal.
[[nodiscard]] bool reachesGoal(const Puzzle& puzzle, const Path& path);

}  // namespace lockstep
