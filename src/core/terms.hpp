#pragma once

#include "phrase.hpp"
#include "search.hpp"

namespace lockstep {

/// The words that people see, where `nameOf` gives the ones that programs read.
[[nodiscard]] const Phrase& phraseOf(Game game);
[[nodiscard]] const Phrase& phraseOf(Direction direction);
[[nodiscard]] const Phrase& phraseOf(Outcome outcome);
/// The sentence for a board of this game that has too few pieces.
[[nodiscard]] const Phrase& piecesNeeded(Game game);

}  // namespace lockstep
