#include "quick_solver.hpp"

namespace lockstep {

class QuickSolver::Tables {};

QuickSolver::QuickSolver() = default;
QuickSolver::QuickSolver(QuickSolver&&) noexcept = default;
QuickSolver& QuickSolver::operator=(QuickSolver&&) noexcept = default;
QuickSolver::~QuickSolver() = default;

QuickAnswer QuickSolver::solve(const Puzzle& puzzle, const QuickOptions& options) {
    Search search(puzzle, {.memoryBudget = options.memoryBudget, .stateBudget = options.stateBudget});
    const int maxMoves = options.maxMoves.value_or(std::numeric_limits<int>::max());
    while (search.expandedLayerCount() < maxMoves && !search.advance(1)) {
    }
    QuickAnswer answer{.states = search.statesFound()};
    if (!search.finished()) return answer;
    const Result& result = search.result();
    answer.tooLarge = result.status == Status::tooLarge;
    if (result.path) answer.moves = static_cast<int>(result.path->size());
    if (result.path && options.wantPath) answer.path = *result.path;
    return answer;
}

}  // namespace lockstep
