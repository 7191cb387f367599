#pragma once

#include "core/board.hpp"

namespace lockstep::reading {

/// How much text a board took, with the empty lines after it.
struct Extent {
    std::size_t bytes = 0;
    int lines = 0;
};

/// The fast path: reads a valid board in the clean text form, with LF or CRLF, from the start of `text`.
/// The text must end there or go on with a size line, so that nothing after it can be one more row.
/// Anything else gives an empty extent and leaves rubbish in `board`.
Extent readCleanBoard(std::string_view text, Board& board);

}  // namespace lockstep::reading
