#pragma once

#include "app/session.hpp"

namespace lockstep::app {

/// `window.lockstep.state()`, all but the count of frames.
[[nodiscard]] Json reportState(const Session& session);
/// What the DOM round the canvas shows: the language, the theme, the notice and the live text.
[[nodiscard]] Json reportStatus(const Session& session);

}  // namespace lockstep::app
