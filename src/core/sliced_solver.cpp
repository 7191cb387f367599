#include "sliced_solver.hpp"

#include "search/layered_search.hpp"

namespace lockstep {

class SlicedSolver::Engine : public search::LayeredSearch {
public:
    using LayeredSearch::LayeredSearch;
};

SlicedSolver::SlicedSolver(const Puzzle& puzzle, const State& from, const QuickOptions& options)
    : engine_(std::make_unique<Engine>(
          puzzle, SearchOptions{.memoryBudget = options.memoryBudget, .stateBudget = options.stateBudget},
          search::Purpose::optimum, options.maxMoves.value_or(std::numeric_limits<int>::max()), from)),
      wantPath_(options.wantPath) {}
SlicedSolver::SlicedSolver(SlicedSolver&&) noexcept = default;
SlicedSolver& SlicedSolver::operator=(SlicedSolver&&) noexcept = default;
SlicedSolver::~SlicedSolver() = default;

bool SlicedSolver::advance(std::size_t budget) {
    return engine_->advance(budget);
}

QuickAnswer SlicedSolver::answer() const {
    QuickAnswer answer{.moves = engine_->moves(), .states = engine_->statesFound()};
    answer.tooLarge = !answer.moves && !engine_->result().complete;
    if (answer.moves && wantPath_) answer.path = engine_->pathToFirstGoal();
    return answer;
}

}  // namespace lockstep
