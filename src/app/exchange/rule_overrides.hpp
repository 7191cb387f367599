#pragma once

#include "app/model.hpp"

namespace lockstep::app {

/// Applies lines of `name=value` in order. Returns what is wrong with the first bad one.
[[nodiscard]] std::optional<Message> overrideRules(Document& document, std::string_view lines);

}  // namespace lockstep::app
