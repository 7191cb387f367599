#pragma once

#include "../search.hpp"
#include "optimal_paths.hpp"
#include "visited.hpp"

namespace lockstep::search {

enum class Purpose : std::uint8_t {
    /// Keep every layer for views to read.
    views,
    /// Only the result is wanted, so layers may be dropped once the paths are counted.
    result,
    /// Only the optimum is wanted: stop at the first goal and count no paths.
    optimum
};

/// The search behind `Search`, `solve` and `QuickSolver`. It works in small steps whose order is fixed, so
/// that neither its result nor its use of memory depends on how they are sliced.
class LayeredSearch {
public:
    LayeredSearch(const Puzzle& puzzle, const SearchOptions& options, Purpose purpose,
                  int maxMoves = std::numeric_limits<int>::max(), const std::optional<State>& from = {});

    bool advance(std::size_t budget);
    void finish();
    [[nodiscard]] bool finished() const { return phase_ == Phase::finished; }
    [[nodiscard]] const Result& result() const { return result_; }
    /// The optimum, once a goal has been found.
    [[nodiscard]] std::optional<int> moves() const { return moves_; }

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] std::size_t statesFound() const { return std::max<std::size_t>(1, queue_.size()); }
    [[nodiscard]] std::size_t memoryUsed() const { return allowance_.used(); }
    [[nodiscard]] int layerCount() const { return layerCount_; }
    [[nodiscard]] int expandedLayerCount() const { return static_cast<int>(expansions_.size()); }
    /// Where a layer begins. One past the listed layers is known, and two if the last is expanded.
    [[nodiscard]] Place layerStart(int depth) const {
        return depth < 2 ? static_cast<Place>(depth) : expansions_[depth - 2].found;
    }
    [[nodiscard]] Range layer(int depth) const { return {layerStart(depth), layerStart(depth + 1)}; }

    [[nodiscard]] State state(StateRef ref) const;
    void readStates(StateRef first, std::span<State> states) const;
    [[nodiscard]] OutcomeCounts outcomes(int depth) const;
    [[nodiscard]] Successor successor(StateRef from, Direction direction) const;
    [[nodiscard]] std::optional<StateRef> find(const State& state, int nearDepth) const;
    [[nodiscard]] std::optional<Discovery> discovery(StateRef ref) const;
    [[nodiscard]] Path pathTo(StateRef ref) const;
    [[nodiscard]] Path optimalPath(std::uint64_t rank) const;
    /// The first optimal path of a search for the optimum alone.
    [[nodiscard]] Path pathToFirstGoal() const;

private:
    enum class Phase : std::uint8_t {
        expanding,
        /// No more states can be kept or are wanted, but the rest of the layer may still reach the goal.
        lookingForGoal,
        counting,
        finished
    };

    /// What came of expanding a layer.
    struct Expansion {
        /// The size of the queue afterwards.
        Place found;
        Tally tally;
    };

    /// A move from a place in the queue.
    struct Step {
        Place from;
        Direction direction;
    };

    [[nodiscard]] bool start();
    [[nodiscard]] Room makeRoom(Range batch);
    /// Each returns the work done, in states.
    std::size_t expandBatch();
    std::size_t lookForGoal();
    std::size_t countPaths();
    void closeLayer();
    void reachGoal();
    void runOut();
    void conclude();

    [[nodiscard]] Place placeOf(StateRef ref) const {
        return layerStart(ref.depth) + static_cast<Place>(ref.index);
    }
    [[nodiscard]] StateRef refOf(Place place) const;
    [[nodiscard]] std::optional<Place> findNear(Key key, int depth, Place end) const;
    [[nodiscard]] Place findTarget(Key key, StateRef from) const;
    /// The start of the batch whose expansion found the state.
    [[nodiscard]] Place parentBatchOf(Place place) const;
    /// The first move within the range that has this result and, for `moved`, this target.
    [[nodiscard]] std::optional<Step> firstStep(Range range, MoveResult result, Key target = {}) const;

    Puzzle puzzle_;
    State start_;
    SearchOptions options_;
    Purpose purpose_;
    int maxMoves_;
    Allowance allowance_;
    MoveTable table_;
    StateQueue queue_;
    std::unique_ptr<Visited> visited_;
    ChunkedArray<Expansion> expansions_;
    /// The size of the queue before each multiple of `kBatch` was expanded. It narrows a state's parent
    /// down to one batch, so that no state needs to record it.
    ChunkedArray<Place> checkpoints_;
    OptimalPaths paths_;

    Phase phase_ = Phase::expanding;
    int layerCount_ = 1;
    /// What is left of the last listed layer, and the tally of the rest.
    Range pending_{0, 1};
    Tally tally_;
    /// Where the latest batch began. A search for the optimum alone stops at the batch of its first goal.
    Place batchStart_ = 0;
    std::optional<int> moves_;
    /// No goal lies within this many moves.
    int ruledOut_ = 0;
    int countingDepth_ = 0;
    bool counted_ = false;
    bool outOfBudget_ = false;
    Result result_;
};

}  // namespace lockstep::search
