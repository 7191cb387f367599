#pragma once

#include <limits>
#include <memory>

#include "move.hpp"
#include "result.hpp"

namespace lockstep {

inline constexpr std::size_t kDefaultMemoryBudget = std::size_t{256} << 20;

struct SearchOptions {
    /// Go on past the goal until a layer is empty.
    bool explore = false;
    /// Bytes. Running out, or being refused memory by the system, gives `Status::tooLarge`.
    std::size_t memoryBudget = kDefaultMemoryBudget;
    /// Finding more states than this counts as running out of budget.
    std::size_t stateBudget = std::numeric_limits<std::size_t>::max();
};

enum class Outcome : std::uint8_t { fresh, seen, still, failed, goal };
inline constexpr std::array kOutcomes{Outcome::fresh, Outcome::seen, Outcome::still, Outcome::failed,
                                      Outcome::goal};

/// "new", "seen", "still", "failed" or "goal".
[[nodiscard]] std::string_view nameOf(Outcome outcome);

/// How many of a layer's moves had each outcome.
struct OutcomeCounts {
    std::array<std::uint64_t, kOutcomes.size()> counts{};

    std::uint64_t& operator[](Outcome outcome) { return counts[static_cast<std::size_t>(outcome)]; }
    std::uint64_t operator[](Outcome outcome) const { return counts[static_cast<std::size_t>(outcome)]; }
    friend bool operator==(const OutcomeCounts&, const OutcomeCounts&) = default;
};

/// A state by its place in the search: its layer, and its position there in queue order.
struct StateRef {
    int depth = 0;
    std::size_t index = 0;

    friend auto operator<=>(const StateRef&, const StateRef&) = default;
};

/// What the search made of one move from one state.
struct Successor {
    Outcome outcome = Outcome::still;
    /// The state reached by a `fresh` or `seen` move. Its depth is `layerCount()` when it was found from
    /// the last layer and so is in no listed layer; such a reference must not be passed back.
    std::optional<StateRef> target;
};

/// The move by which a state was first found.
struct Discovery {
    StateRef from;
    Direction direction = Direction::up;
};

/// Breadth-first search that can be resumed. Its finished layers can be read while it goes on.
class Search {
public:
    /// The puzzle must have enough pieces.
    explicit Search(const Puzzle& puzzle, const SearchOptions& options = {});
    Search(Search&&) noexcept;
    Search& operator=(Search&&) noexcept;
    ~Search();

    /// Does about as much work as expanding `budget` states, whether that is expanding, growing a table or
    /// counting paths. Returns `finished()`. The result does not depend on how the work is sliced.
    bool advance(std::size_t budget);
    void finish();
    [[nodiscard]] bool finished() const;
    /// Meaningful once finished.
    [[nodiscard]] const Result& result() const;

    [[nodiscard]] const Puzzle& puzzle() const;
    /// States found so far, in listed layers or not: for showing progress.
    [[nodiscard]] std::size_t statesFound() const;
    [[nodiscard]] std::size_t memoryUsed() const;

    /// The layers listed so far. It never shrinks, and ends as `result().layers.size()`.
    [[nodiscard]] int layerCount() const;
    /// How many of those have been expanded in full: all, or all but the last.
    [[nodiscard]] int expandedLayerCount() const;
    [[nodiscard]] std::size_t layerSize(int depth) const;
    /// The states in the listed layers before `depth`, which may be `layerCount()`.
    [[nodiscard]] std::size_t statesBefore(int depth) const;
    /// Canonical, as every state that the search returns.
    [[nodiscard]] State state(StateRef ref) const;
    /// Fills `states` with consecutive states of one layer, much faster than one at a time.
    void readStates(StateRef first, std::span<State> states) const;

    /// For an expanded layer.
    [[nodiscard]] OutcomeCounts outcomes(int depth) const;
    /// For a state of an expanded layer. A `seen` move may cost as much as `find`.
    [[nodiscard]] Successor successor(StateRef from, Direction direction) const;
    /// Looks a canonical state up in the listed layers. It may scan them, outwards from `nearDepth`.
    [[nodiscard]] std::optional<StateRef> find(const State& state, int nearDepth = 0) const;
    /// Nothing for the start. Quick on any size of search.
    [[nodiscard]] std::optional<Discovery> discovery(StateRef ref) const;
    /// The first shortest path to the state in dictionary order.
    [[nodiscard]] Path pathTo(StateRef ref) const;
    /// The optimal paths in dictionary order; `rank` is below `result().optimalPaths`.
    [[nodiscard]] Path optimalPath(std::uint64_t rank) const;

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

/// Runs a search to its end.
[[nodiscard]] Result solve(const Puzzle& puzzle, const SearchOptions& options = {});

}  // namespace lockstep
