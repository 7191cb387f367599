#pragma once

#include "app/scene/scene.hpp"
#include "app/session.hpp"

namespace lockstep::app {

/// The layer at the cursor and the selected state, or the path alone while that is being played.
void addSearch(Scene& scene, const BoardFrame& frame, const Session& session);

}  // namespace lockstep::app
