#pragma once

#include "app/session.hpp"

namespace lockstep::app {

/// Carries out a command of the page's JavaScript. Nothing when no part of the app knows the name.
std::optional<Json> command(Session& session, std::string_view name, std::string_view argument);

}  // namespace lockstep::app
