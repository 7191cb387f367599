#pragma once

#include "core/sliced_solver.hpp"

namespace lockstep::app {

/// Where the player has got to, and how the game stands from there.
struct Position {
    /// `unknown` when the search from here ran out of memory.
    enum class Outlook : std::uint8_t { unjudged, winnable, lost, unknown };

    State state{};
    /// The move that led here; it means nothing at the start.
    Direction by = Direction::up;
    MoveResult result = MoveResult::moved;
    Outlook outlook = Outlook::unjudged;
    /// When winnable, the last `left` moves of this are a shortest way to the goal.
    std::shared_ptr<const Path> plan;
    int left = 0;

    [[nodiscard]] bool endsGame() const { return result != MoveResult::moved; }
    /// The first move of a shortest way to the goal, if one is known.
    [[nodiscard]] std::optional<Direction> bestMove() const;
};

/// The moves that a player has made, judged by searching from where they led.
class Attempt {
public:
    void restart(const Puzzle& puzzle);
    /// A move that moves nothing is not recorded. The game must not have ended.
    MoveResult move(Direction direction);
    /// There must be a move to take back.
    void undo();
    /// Does a slice of judging the latest position, given the result from the start. Returns false when it
    /// was judged already.
    bool judge(const Result& fromStart, std::size_t memoryBudget);

    /// From the start on.
    [[nodiscard]] std::span<const Position> positions() const { return positions_; }
    [[nodiscard]] const Position& now() const { return positions_.back(); }
    [[nodiscard]] int used() const { return static_cast<int>(positions_.size()) - 1; }
    /// How much longer the best game became with the move to this position. Where the positions before it
    /// went by too fast to be judged, their share is included.
    [[nodiscard]] int costOf(int index) const;

private:
    Puzzle puzzle_;
    std::vector<Position> positions_{1};
    std::optional<SlicedSolver> solver_;
};

}  // namespace lockstep::app
