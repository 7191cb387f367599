#pragma once

#include "core/rules.hpp"

namespace lockstep::testing {

/// Clean rows, separated by newlines, under their game's default rules.
Puzzle puzzleOf(std::string_view rows);

}  // namespace lockstep::testing
