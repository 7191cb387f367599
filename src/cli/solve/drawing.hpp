#pragma once

#include "core/phrase.hpp"
#include "core/rules.hpp"

namespace lockstep::cli {

/// The rows, indented, with a space between cells where the terminal has room.
[[nodiscard]] std::string drawBoard(const Board& board);

/// The board after each move, side by side; or, when that would fill screens, one board with the trails.
[[nodiscard]] std::string drawPath(const Puzzle& puzzle, const Path& path, Language language);

}  // namespace lockstep::cli
