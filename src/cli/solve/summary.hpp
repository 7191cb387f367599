#pragma once

#include "core/phrase.hpp"
#include "core/result.hpp"

namespace lockstep::cli {

/// The readable form of a result: the rules, the board, the answer or why there is none, and the path.
[[nodiscard]] std::string summarise(const Puzzle& puzzle, const Result& result, Language language);

}  // namespace lockstep::cli
