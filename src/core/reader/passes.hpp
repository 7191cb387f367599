#pragma once

#include "core/reader.hpp"

namespace lockstep::reading {

/// Tests turn the fast path off, to prove that it changes nothing.
enum class FastPath : std::uint8_t { off, on };

/// Reads bytes into source lines, those into the lines that were meant, and those into boards. Returns the
/// number of lines.
int readText(std::string_view bytes, FastPath fastPath, const EntrySink& sink);

}  // namespace lockstep::reading
