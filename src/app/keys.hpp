#pragma once

#include "app/session.hpp"

namespace lockstep::app {

/// Returns false for a key that the page does not use, which then belongs to the browser.
bool press(Session& session, const Key& key);

[[nodiscard]] std::optional<Direction> directionOf(const Key& key);

}  // namespace lockstep::app
