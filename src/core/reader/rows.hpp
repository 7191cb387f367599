#pragma once

#include "core/reader.hpp"
#include "line.hpp"

namespace lockstep::reading {

/// A taller board is refused without saying how tall it is.
inline constexpr int kMostRowsCounted = 200;

/// An entry with no board. A place of 0 does not apply.
[[nodiscard]] ReadEntry failure(Glyph place, const Phrase& cause,
                                std::initializer_list<PhraseArgument> arguments = {});

/// Checks rows against each other and against their size line, which may be null, and makes the board.
[[nodiscard]] ReadEntry buildEntry(const Line* header, Lines rows);

}  // namespace lockstep::reading
