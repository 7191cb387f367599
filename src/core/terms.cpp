#include "terms.hpp"

#include "text/terms.hpp"

namespace lockstep {

namespace terms = text::terms;

const Phrase& phraseOf(Game game) {
    static constexpr std::array kPhrases{terms::marbles, terms::coins, terms::meet};
    return kPhrases[static_cast<std::size_t>(game)];
}

const Phrase& phraseOf(Direction direction) {
    static constexpr std::array kPhrases{terms::up, terms::down, terms::left, terms::right};
    return kPhrases[static_cast<std::size_t>(direction)];
}

const Phrase& phraseOf(Outcome outcome) {
    static constexpr std::array kPhrases{terms::outcomeNew, terms::outcomeSeen, terms::outcomeStill,
                                         terms::outcomeFailed, terms::outcomeGoal};
    return kPhrases[static_cast<std::size_t>(outcome)];
}

const Phrase& piecesNeeded(Game game) {
    static constexpr std::array kPhrases{terms::needsRed, terms::needsCoins, terms::needsPlayers};
    return kPhrases[static_cast<std::size_t>(game)];
}

}  // namespace lockstep
