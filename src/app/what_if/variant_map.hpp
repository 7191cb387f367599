#pragma once

#include "core/sliced_solver.hpp"

namespace lockstep::app {

/// What is known of the board with one cell changed.
struct Variant {
    /// `none` is for a cell where the change cannot be made, and `large` for one put off until asked for.
    enum class Finding : std::uint8_t { none, pending, solvable, unsolvable, large, outOfMemory };

    Finding finding = Finding::none;
    /// It is solved however many states that takes.
    bool asked = false;
    /// The optimum of a solvable variant, whatever the limit.
    int moves = 0;
};

/// The board with a wall toggled at the cell, or with the piece of this slot starting there. Nothing where
/// the change would overwrite a piece or a hole, or put a piece in a wall.
[[nodiscard]] std::optional<Board> changedAt(const Board& board, std::optional<std::size_t> piece, Cell cell);

/// The answers for one kind of change at every cell, found a slice at a time.
class VariantMap {
public:
    static constexpr std::size_t kMostStatesUnasked = 200'000;

    /// Starts over. Without a piece, the change is a wall.
    void reset(const Puzzle& puzzle, std::optional<std::size_t> piece);
    /// Returns false when nothing was left to do.
    bool advance(Cell near, std::size_t memoryBudget);
    /// Frees the memory of the variant under way, which will start again.
    void suspend();
    /// Has a `large` variant solved, ahead of those that nobody asked for.
    void ask(Cell cell);

    [[nodiscard]] const Variant& at(Cell cell) const { return variants_[cell]; }
    /// Those that have a variant, in reading order.
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
    [[nodiscard]] bool complete() const { return waiting_.empty() && !solver_; }
    /// Whether each variant takes so little time and memory that many are solved in one slice.
    [[nodiscard]] bool isSmall() const;

private:
    Cell takeNext(Cell near);
    [[nodiscard]] Puzzle puzzleAt(Cell cell) const;
    void record(Cell cell, const QuickAnswer& answer);
    void solveSmallOnes(Cell near, std::size_t memoryBudget);

    Puzzle puzzle_;
    std::optional<std::size_t> piece_;
    std::vector<Variant> variants_ = std::vector<Variant>(kMaxCells);
    std::vector<Cell> cells_;
    std::vector<Cell> waiting_;
    QuickSolver quick_;
    std::optional<SlicedSolver> solver_;
    Cell underWay_ = 0;
};

}  // namespace lockstep::app
