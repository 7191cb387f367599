#pragma once

#include "app/scene/scene.hpp"

namespace lockstep::app {

/// One move being tried: rings where the pieces stood, their tracks, and a mark where one has fallen.
void addAttempt(Scene& scene, const BoardFrame& frame, const State& from, Direction direction,
                float progress = 1);
/// The marks alone: each fallen piece, small, in a ring that says whether the move failed.
void addFalls(Scene& scene, const BoardFrame& frame, const State& from, Direction direction);

}  // namespace lockstep::app
