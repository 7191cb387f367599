#pragma once

#include "core/move.hpp"
#include "core/phrase.hpp"

namespace lockstep::app {

/// Why a move fails, wins or does neither, as a caption with no full stop: "Blue falls too".
[[nodiscard]] std::string explainMove(Language language, const Puzzle& puzzle, const Move& move);

}  // namespace lockstep::app
