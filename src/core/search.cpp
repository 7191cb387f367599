#include "search.hpp"

#include <algorithm>
#include <map>

namespace lockstep {

class Search::Engine {
public:
    static constexpr std::size_t kBytesPerState = 128;
    struct Node {
        State state;
        std::optional<Discovery> discovery;
        std::uint64_t pathsToGoal = 0;
    };

    Engine(const Puzzle& searched, const SearchOptions& chosen) : puzzle(searched), options(chosen) {
        layers.push_back({Node{startOf(puzzle.board)}});
        places[layers[0][0].state] = {};
    }

    void expandOne() {
        const StateRef from{static_cast<int>(layers.size()) - 1, cursor++};
        for (const Direction direction : kDirections) ++counts[tryMove(from, direction)];
        if (cursor == layers.back().size()) closeLayer();
    }

    Successor successor(StateRef from, Direction direction) const {
        const Move move = applyMove(puzzle, layers[from.depth][from.index].state, direction);
        if (move.result != MoveResult::moved) return {outcomeOf(move.result), std::nullopt};
        const StateRef target = places.find(canonical(puzzle.board, move.to))->second;
        const std::optional<Discovery>& first = node(target).discovery;
        const bool fresh = first && first->from == from && first->direction == direction;
        return {fresh ? Outcome::fresh : Outcome::seen, target};
    }

    Path optimalPath(std::uint64_t rank) const {
        Path path;
        for (std::optional<StateRef> at = StateRef{}; at;) {
            for (const Direction direction : kDirections) {
                const std::uint64_t paths = pathsThrough(*at, direction);
                if (rank < paths) {
                    path.push_back(direction);
                    at = successor(*at, direction).target;
                    break;
                }
                rank -= paths;
            }
        }
        return path;
    }

    const Node& node(StateRef ref) const {
        return ref.depth < static_cast<int>(layers.size()) ? layers[ref.depth][ref.index] : next[ref.index];
    }

    Puzzle puzzle;
    SearchOptions options;
    std::vector<std::vector<Node>> layers;
    std::vector<OutcomeCounts> outcomes;
    std::map<State, StateRef> places;
    Result result;
    bool finished = false;

private:
    static Outcome outcomeOf(MoveResult result) {
        if (result == MoveResult::still) return Outcome::still;
        return result == MoveResult::goal ? Outcome::goal : Outcome::failed;
    }

    Outcome tryMove(StateRef from, Direction direction) {
        const Move move = applyMove(puzzle, node(from).state, direction);
        if (move.result != MoveResult::moved) return outcomeOf(move.result);
        exhausted |= places.size() > std::min(options.stateBudget, options.memoryBudget / kBytesPerState);
        const State state = canonical(puzzle.board, move.to);
        if (exhausted || !places.emplace(state, StateRef{from.depth + 1, next.size()}).second) {
            return Outcome::seen;
        }
        next.push_back({state, Discovery{from, direction}});
        return Outcome::fresh;
    }

    void closeLayer() {
        exhausted |= places.size() > options.stateBudget;
        if (counts[Outcome::goal] > 0 && moves == 0) moves = static_cast<int>(layers.size());
        if (!exhausted) outcomes.push_back(counts);
        counts = {};
        cursor = 0;
        if (exhausted || next.empty() || (moves > 0 && !options.explore)) return conclude();
        layers.push_back(std::move(next));
        next.clear();
    }

    std::uint64_t pathsThrough(StateRef from, Direction direction) const {
        const Move move = applyMove(puzzle, node(from).state, direction);
        if (from.depth == moves - 1) return move.result == MoveResult::goal ? 1 : 0;
        if (move.result != MoveResult::moved) return 0;
        const StateRef target = places.find(canonical(puzzle.board, move.to))->second;
        return target.depth == from.depth + 1 ? node(target).pathsToGoal : 0;
    }

    void conclude() {
        for (int depth = moves - 1; depth >= 0; --depth) {
            for (std::size_t index = 0; index < layers[depth].size(); ++index) {
                std::uint64_t paths = 0;
                for (const Direction direction : kDirections)
                    paths += pathsThrough({depth, index}, direction);
                layers[depth][index].pathsToGoal = std::min(paths, kMaxPathCount);
            }
        }
        const std::optional<int> limit = puzzle.rules.limit;
        for (const auto& layer : layers) result.layers.push_back(layer.size());
        result.complete = !exhausted || (moves > 0 && !options.explore);
        result.answer = -1;
        if (moves > 0) {
            result.path = optimalPath(0);
            result.optimalPaths = layers[0][0].pathsToGoal;
            result.status = limit && moves > *limit ? Status::overLimit : Status::solved;
            if (result.status == Status::solved) result.answer = moves;
        } else if (exhausted) {
            result.status = Status::tooLarge;
            if (!limit || static_cast<int>(layers.size()) < *limit) result.answer.reset();
        }
        finished = true;
    }

    std::vector<Node> next;
    OutcomeCounts counts;
    std::size_t cursor = 0;
    int moves = 0;
    bool exhausted = false;
};

std::string_view nameOf(Outcome outcome) {
    constexpr std::array<std::string_view, kOutcomes.size()> kNames{"new", "seen", "still", "failed", "goal"};
    return kNames[static_cast<std::size_t>(outcome)];
}

Search::Search(const Puzzle& puzzle, const SearchOptions& options)
    : engine_(std::make_unique<Engine>(puzzle, options)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

bool Search::advance(std::size_t budget) {
    for (; budget > 0 && !finished(); --budget) engine_->expandOne();
    return finished();
}
void Search::finish() {
    advance(std::numeric_limits<std::size_t>::max());
}
bool Search::finished() const {
    return engine_->finished;
}
const Result& Search::result() const {
    return engine_->result;
}
const Puzzle& Search::puzzle() const {
    return engine_->puzzle;
}
std::size_t Search::statesFound() const {
    return engine_->places.size();
}
std::size_t Search::memoryUsed() const {
    return statesFound() * Engine::kBytesPerState;
}
int Search::layerCount() const {
    return static_cast<int>(engine_->layers.size());
}
int Search::expandedLayerCount() const {
    return static_cast<int>(engine_->outcomes.size());
}
std::size_t Search::layerSize(int depth) const {
    return engine_->layers[depth].size();
}
std::size_t Search::statesBefore(int depth) const {
    std::size_t states = 0;
    while (depth > 0) states += layerSize(--depth);
    return states;
}
State Search::state(StateRef ref) const {
    return engine_->node(ref).state;
}
void Search::readStates(StateRef first, std::span<State> states) const {
    for (State& slot : states) slot = state({first.depth, first.index++});
}
OutcomeCounts Search::outcomes(int depth) const {
    return engine_->outcomes[depth];
}
Successor Search::successor(StateRef from, Direction direction) const {
    return engine_->successor(from, direction);
}
std::optional<StateRef> Search::find(const State& state, int /*nearDepth*/) const {
    const auto found = engine_->places.find(state);
    if (found == engine_->places.end() || found->second.depth >= layerCount()) return std::nullopt;
    return found->second;
}
std::optional<Discovery> Search::discovery(StateRef ref) const {
    return engine_->node(ref).discovery;
}
Path Search::pathTo(StateRef ref) const {
    Path path;
    for (auto step = discovery(ref); step; step = discovery(step->from)) path.push_back(step->direction);
    std::reverse(path.begin(), path.end());
    return path;
}
Path Search::optimalPath(std::uint64_t rank) const {
    return engine_->optimalPath(rank);
}

Result solve(const Puzzle& puzzle, const SearchOptions& options) {
    Search search(puzzle, options);
    search.finish();
    return search.result();
}

}  // namespace lockstep
