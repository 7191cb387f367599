#pragma once

#include "line.hpp"

namespace lockstep::reading {

/// These say how many of the lines belong to the board that starts at the first, damaged rows included.

/// With no size line. 0 when the first line starts no board.
[[nodiscard]] std::size_t unsizedLength(Lines lines, bool acrossBlanks);
/// The same for a board drawn with another character for its walls or its floor, whose rows look like prose.
[[nodiscard]] std::size_t foreignLength(Lines lines);
/// After a size line or a lone number.
[[nodiscard]] std::size_t sizedLength(const Line& header, Lines lines);

/// Whether each of the lines after the first follows a blank one.
[[nodiscard]] bool doubleSpaced(Lines lines);

}  // namespace lockstep::reading
