#include "quick_solver.hpp"

#include <new>

#include "search/small_search.hpp"
#include "sliced_solver.hpp"

namespace lockstep {
class QuickSolver::Tables : public search::SmallSearch {};

QuickSolver::QuickSolver() = default;
QuickSolver::QuickSolver(QuickSolver&&) noexcept = default;
QuickSolver& QuickSolver::operator=(QuickSolver&&) noexcept = default;
QuickSolver::~QuickSolver() = default;

QuickAnswer QuickSolver::solve(const Puzzle& puzzle, const QuickOptions& options) {
    if (!Tables::suits(puzzle, options)) {
        SlicedSolver solver(puzzle, startOf(puzzle.board), options);
        solver.advance(std::numeric_limits<std::size_t>::max());
        return solver.answer();
    }
    if (!tables_) tables_.reset(new (std::nothrow) Tables);
    return tables_ ? tables_->solve(puzzle, options) : QuickAnswer{.tooLarge = true};
}

}  // namespace lockstep
