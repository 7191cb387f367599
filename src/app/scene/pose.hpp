#pragma once

#include "app/geometry.hpp"
#include "core/move.hpp"

namespace lockstep::app {

/// In cells from the board's top left corner.
[[nodiscard]] Point centreOf(Cell cell);
/// One cell in that direction.
[[nodiscard]] Point headingOf(Direction direction);
/// Eases a share from 0 to 1 in and out.
[[nodiscard]] float smoothStep(float share);

/// A piece at one instant.
struct PiecePose {
    PieceKind kind = PieceKind::red;
    /// Its centre, in cells from the board's top left corner.
    Point at;
    /// Shrinks from 1 to 0 as it falls.
    float size = 1;
};

/// The pieces that can be seen.
using Pose = std::vector<PiecePose>;

[[nodiscard]] Pose poseOf(const Board& board, const State& state);
/// A move under way, as `progress` goes from 0 to 1. All pieces slide at one speed, so that a follower
/// meets the piece ahead only after that one has stopped.
[[nodiscard]] Pose poseOf(const Puzzle& puzzle, const State& from, Direction direction, float progress);

}  // namespace lockstep::app
