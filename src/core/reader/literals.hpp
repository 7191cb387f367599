#pragma once

#include "line.hpp"

namespace lockstep::reading {

/// Gives the lines that one line of the text holds: itself, or what its string literals say.
void readLine(const SourceLine& source, const LineSink& sink);

}  // namespace lockstep::reading
