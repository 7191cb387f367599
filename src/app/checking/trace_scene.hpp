#pragma once

#include "app/scene/scene.hpp"
#include "lab/trace.hpp"

namespace lockstep::app {

/// One step of a search, right or wrong, over the cells that its states have covered so far. Past the last
/// step, where the search stopped.
void addTraceStep(Scene& scene, const BoardFrame& frame, const lab::Trace& trace, std::size_t step,
                  float progress);

[[nodiscard]] Color colorOf(const Palette& palette, lab::StepOutcome outcome);

}  // namespace lockstep::app
