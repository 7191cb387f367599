#include "support/boards.hpp"

namespace lockstep::testing {

Puzzle puzzleOf(std::string_view rows) {
    const Board board = boardFromRows(rows).value();
    return {board, defaultRules(gameOf(board).value_or(Game::marbles))};
}

}  // namespace lockstep::testing
