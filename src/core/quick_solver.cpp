#include "quick_solver.hpp"

#include <new>

#include "search/layered_search.hpp"
#include "search/small_search.hpp"

namespace lockstep {
namespace {

QuickAnswer solveInLayers(const Puzzle& puzzle, const QuickOptions& options) {
    const auto layers = std::make_unique<search::LayeredSearch>(
        puzzle, SearchOptions{.memoryBudget = options.memoryBudget, .stateBudget = options.stateBudget},
        search::Purpose::optimum, options.maxMoves.value_or(std::numeric_limits<int>::max()));
    layers->finish();
    QuickAnswer answer{.moves = layers->moves(), .states = layers->statesFound()};
    answer.tooLarge = !answer.moves && !layers->result().complete;
    if (answer.moves && options.wantPath) answer.path = layers->pathToFirstGoal();
    return answer;
}

}  // namespace

class QuickSolver::Tables : public search::SmallSearch {};

QuickSolver::QuickSolver() = default;
QuickSolver::QuickSolver(QuickSolver&&) noexcept = default;
QuickSolver& QuickSolver::operator=(QuickSolver&&) noexcept = default;
QuickSolver::~QuickSolver() = default;

QuickAnswer QuickSolver::solve(const Puzzle& puzzle, const QuickOptions& options) {
    if (!Tables::suits(puzzle, options)) return solveInLayers(puzzle, options);
    if (!tables_) tables_.reset(new (std::nothrow) Tables);
    return tables_ ? tables_->solve(puzzle, options) : QuickAnswer{.tooLarge = true};
}

}  // namespace lockstep
