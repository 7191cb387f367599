#pragma once

#include "support/random_puzzles.hpp"

namespace lockstep::bench {

inline constexpr std::array kWallPercents{5, 10, 20, 30};

inline Puzzle meetPuzzle(int wallPercent) {
    return testing::randomPuzzle(wallPercent, defaultRules(Game::meet),
                                 {.rows = 64, .columns = 64, .wallPercent = wallPercent});
}

/// A board that problem 13460 could give, with 10% to 30% walls inside.
inline Puzzle marblesPuzzle(int seed) {
    return testing::randomPuzzle(seed, defaultRules(Game::marbles),
                                 {.rows = 10,
                                  .columns = 10,
                                  .wallPercent = 10 + seed % 21,
                                  .holes = 1,
                                  .blues = 1,
                                  .wallAllRound = true});
}

/// Players with far more states than any benchmark visits.
inline Puzzle crowdPuzzle(int pieces, int side) {
    return testing::randomPuzzle(pieces, defaultRules(Game::meet),
                                 {.rows = side, .columns = side, .wallPercent = 15, .pieces = pieces});
}

}  // namespace lockstep::bench
