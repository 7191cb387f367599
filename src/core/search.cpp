#include "search.hpp"

#include "search/layered_search.hpp"

namespace lockstep {

class Search::Engine : public search::LayeredSearch {
public:
    using LayeredSearch::LayeredSearch;
};

std::string_view nameOf(Outcome outcome) {
    constexpr std::array<std::string_view, kOutcomes.size()> kNames{"new", "seen", "still", "failed", "goal"};
    return kNames[static_cast<std::size_t>(outcome)];
}

Search::Search(const Puzzle& puzzle, const SearchOptions& options)
    : engine_(std::make_unique<Engine>(puzzle, options, search::Purpose::views)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

void Search::finish() {
    engine_->finish();
}

void Search::readStates(StateRef first, std::span<State> states) const {
    engine_->readStates(first, states);
}

bool Search::advance(std::size_t budget) {
    return engine_->advance(budget);
}

bool Search::finished() const {
    return engine_->finished();
}

const Result& Search::result() const {
    return engine_->result();
}

const Puzzle& Search::puzzle() const {
    return engine_->puzzle();
}

std::size_t Search::statesFound() const {
    return engine_->statesFound();
}

std::size_t Search::memoryUsed() const {
    return engine_->memoryUsed();
}

int Search::layerCount() const {
    return engine_->layerCount();
}

int Search::expandedLayerCount() const {
    return engine_->expandedLayerCount();
}

std::size_t Search::layerSize(int depth) const {
    return engine_->layer(depth).size();
}

std::size_t Search::statesBefore(int depth) const {
    return engine_->layerStart(depth);
}

State Search::state(StateRef ref) const {
    return engine_->state(ref);
}

OutcomeCounts Search::outcomes(int depth) const {
    return engine_->outcomes(depth);
}

Successor Search::successor(StateRef from, Direction direction) const {
    return engine_->successor(from, direction);
}

std::optional<StateRef> Search::find(const State& state, int nearDepth) const {
    return engine_->find(state, nearDepth);
}

std::optional<Discovery> Search::discovery(StateRef ref) const {
    return engine_->discovery(ref);
}

Path Search::pathTo(StateRef ref) const {
    return engine_->pathTo(ref);
}

Path Search::optimalPath(std::uint64_t rank) const {
    return engine_->optimalPath(rank);
}

Result solve(const Puzzle& puzzle, const SearchOptions& options) {
    const auto layers = std::make_unique<search::LayeredSearch>(puzzle, options, search::Purpose::result);
    layers->finish();
    return layers->result();
}

}  // namespace lockstep
