#include "app/explain.hpp"

#include "text/explain.hpp"

namespace lockstep::app {
namespace {

namespace words = text::explain;

struct Tally {
    int moved = 0;
    int fell = 0;
    bool redFell = false;
};

Tally tallyOf(const Board& board, const Move& move) {
    Tally tally;
    for (std::size_t slot = 0; slot < board.pieces().size(); ++slot) {
        const Travel& travel = move.travel[slot];
        tally.moved += travel.distance > 0 ? 1 : 0;
        tally.fell += travel.fell() ? 1 : 0;
        tally.redFell |= travel.fell() && board.pieces()[slot].kind == PieceKind::red;
    }
    return tally;
}

const Phrase& failureOf(const Puzzle& puzzle, const Tally& tally) {
    if (puzzle.rules.game == Game::marbles) return tally.redFell ? words::blueFallsToo : words::blueFalls;
    if (puzzle.rules.game == Game::meet) return words::playersFall;
    return puzzle.board.pieces().size() == 2 ? words::bothCoinsFall : words::coinsFall;
}

const Phrase& winOf(const Puzzle& puzzle) {
    if (puzzle.rules.game == Game::coins) return words::oneCoinFalls;
    if (puzzle.rules.game == Game::meet) return words::playersMeet;
    return puzzle.board.count(PieceKind::red) == 1 ? words::redFalls : words::lastRedsFall;
}

}  // namespace

std::string explainMove(Language language, const Puzzle& puzzle, const Move& move) {
    const Tally tally = tallyOf(puzzle.board, move);
    switch (move.result) {
        case MoveResult::still: return say(language, words::nothingMoves);
        case MoveResult::failed: return say(language, failureOf(puzzle, tally), {tally.fell});
        case MoveResult::goal: return say(language, winOf(puzzle), {tally.fell});
        case MoveResult::moved: break;
    }
    return tally.fell > 0 ? say(language, words::someRedsFall, {tally.fell})
                          : say(language, words::piecesMove, {tally.moved});
}

}  // namespace lockstep::app
