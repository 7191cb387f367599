#pragma once

#include "../quick_solver.hpp"
#include "small_board.hpp"

namespace lockstep::search {

/// The optimum for two pieces on a small board, with nothing to allocate or wipe between boards.
class SmallSearch {
public:
    /// Whether it can take the puzzle without any risk of going over a budget.
    [[nodiscard]] static bool suits(const Puzzle& puzzle, const QuickOptions& options);
    [[nodiscard]] QuickAnswer solve(const Puzzle& puzzle, const QuickOptions& options);

private:
    /// Two spots: the first piece's in the low byte.
    using Pair = std::uint16_t;
    static constexpr std::size_t kCells = std::size_t{SmallBoard::kLargestSide} * SmallBoard::kLargestSide;
    static constexpr std::size_t kMostStates = kCells * kCells;

    struct Moves {
        /// Four pairs, and four bytes that are set for a goal, each with U lowest.
        std::uint64_t targets;
        std::uint32_t goals;
    };

    /// Where the search stopped.
    struct Ending {
        std::size_t place;
        std::size_t states;
        int depth;
        std::uint32_t goals;
    };

    [[nodiscard]] Moves movesFrom(Mechanics mechanics, Pair pair) const;
    [[nodiscard]] Ending run(Mechanics mechanics, int maxMoves);
    [[nodiscard]] Path pathOf(Mechanics mechanics, const Ending& ending) const;

    SmallBoard board_;
    /// A pair has been visited when its mark is the present search's.
    std::array<std::uint8_t, std::size_t{1} << 16> marks_;
    std::uint8_t mark_ = 0;
    std::array<Pair, kMostStates + 1> queue_;
    /// The size of the queue after each state was expanded.
    std::array<std::uint16_t, kMostStates> found_;
};

}  // namespace lockstep::search
