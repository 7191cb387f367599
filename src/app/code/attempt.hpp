#pragma once

#include "app/scene/scene.hpp"

namespace lockstep::app {

/// The move that the program is trying, as `progress` goes from 0 to 1.
void addAttempt(Scene& scene, const BoardFrame& frame, const State& from, Direction direction,
                float progress);

}  // namespace lockstep::app
