#pragma once

#include <functional>

#include "phrase.hpp"
#include "rules.hpp"

namespace lockstep {

/// Why a text, or a part of it, is not a board.
struct ReadError {
    /// Counted from 1 in the text as given; 0 where they do not apply.
    int line = 0;
    int column = 0;
    /// The cause alone, without the place.
    std::string english;
    std::string korean;
};

/// The place and the cause, as one message.
[[nodiscard]] std::string describe(const ReadError& error, Language language);

/// One board found in a text, or one damaged board.
struct ReadEntry {
    /// Its pieces are of one game, but may be too few or none: that is a valid drawing.
    std::optional<Board> board;
    /// Meaningful when there is no board.
    ReadError error;
    /// The line on which it starts, from 1.
    int line = 0;
};

/// Reads every board in a text as people paste or save it (UTF-8, UTF-16 or CP949), in order. A text with
/// no board gives one entry, which says so. An entry takes about 1 kB, however small its board.
[[nodiscard]] std::vector<ReadEntry> readBoards(std::string_view bytes);

/// The entry lasts only for the call.
using EntrySink = std::function<void(const ReadEntry&)>;

/// The same, one entry at a time, for texts with too many boards to hold. Returns the number of lines.
int readBoards(std::string_view bytes, const EntrySink& sink);

/// Cuts a text into parts of `partBytes` or more that can be read apart, on several threads. Together they
/// give the entries of the whole text, except that each part counts its lines from 1.
[[nodiscard]] std::vector<std::string_view> splitBetweenBoards(std::string_view bytes, std::size_t partBytes);

}  // namespace lockstep
