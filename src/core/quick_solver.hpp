#pragma once

#include "search.hpp"

namespace lockstep {

struct QuickOptions {
    /// Give up after this many moves. The puzzle's own limit is not consulted.
    std::optional<int> maxMoves;
    bool wantPath = false;
    std::size_t memoryBudget = kDefaultMemoryBudget;
    std::size_t stateBudget = std::numeric_limits<std::size_t>::max();
};

struct QuickAnswer {
    /// The optimum; nothing when there is none within `maxMoves`, or when too large.
    std::optional<int> moves;
    /// The first optimal path, when asked for.
    Path path;
    bool tooLarge = false;
    /// States found on the way: a measure of the work done, the same on every platform.
    std::size_t states = 0;
};

/// Finds only the optimum, keeping its tables from one board to the next: for many boards in a row.
class QuickSolver {
public:
    QuickSolver();
    QuickSolver(QuickSolver&&) noexcept;
    QuickSolver& operator=(QuickSolver&&) noexcept;
    ~QuickSolver();

    /// The puzzle must have enough pieces.
    [[nodiscard]] QuickAnswer solve(const Puzzle& puzzle, const QuickOptions& options = {});

private:
    class Tables;
    std::unique_ptr<Tables> tables_;
};

}  // namespace lockstep
