#pragma once

#include "core/rules.hpp"

namespace lockstep::testing {

struct PuzzleShape {
    int rows = 5;
    int columns = 5;
    int wallPercent = 20;
    int holes = 0;
    int pieces = 2;
    /// For marbles: how many of the pieces are blue.
    int blues = 0;
    bool wallAllRound = false;
};

/// The same seed gives the same board everywhere. The shape must have a cell for each piece and hole.
Puzzle randomPuzzle(std::uint64_t seed, const Rules& rules, const PuzzleShape& shape);

/// Any game, switches and limit, with 1 to 8 pieces and sides of at most `largestSide`, which is 3 or more.
Puzzle anyPuzzle(std::uint64_t seed, int largestSide, int mostPieces = kMaxPieces);

Puzzle mirrored(const Puzzle& puzzle);
Puzzle transposed(const Puzzle& puzzle);

/// The rules and the board, for a failure's message.
std::string describe(const Puzzle& puzzle);

}  // namespace lockstep::testing
