#pragma once

#include "quick_solver.hpp"

namespace lockstep {

/// Finds only the optimum, like `QuickSolver`, but can be resumed and can start in the middle of a game.
class SlicedSolver {
public:
    /// The puzzle must have enough pieces. `from` is its start, or a position that its moves lead to and that
    /// has not ended the game: pieces may share a cell there, and reds may have fallen.
    SlicedSolver(const Puzzle& puzzle, const State& from, const QuickOptions& options = {});
    SlicedSolver(SlicedSolver&&) noexcept;
    SlicedSolver& operator=(SlicedSolver&&) noexcept;
    ~SlicedSolver();

    /// Does about as much work as expanding `budget` states. Returns whether it has finished.
    bool advance(std::size_t budget);
    /// Meaningful once finished.
    [[nodiscard]] QuickAnswer answer() const;

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
    bool wantPath_;
};

}  // namespace lockstep
