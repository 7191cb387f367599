#include "app/stepping/route.hpp"

namespace lockstep::app {

Route::Route(const Puzzle& puzzle, Path path, std::uint64_t rank)
    : path_(std::move(path)), rank_(rank), positions_{startOf(puzzle.board)}, refs_(path_.size()) {
    for (const Direction direction : path_)
        positions_.push_back(applyMove(puzzle, positions_.back(), direction).to);
}

StateRef Route::refAt(const Search& search, int depth) const {
    std::optional<StateRef>& ref = refs_[depth];
    if (!ref) ref = search.find(canonical(search.puzzle().board, positions_[depth]), depth);
    return ref.value_or(StateRef{depth, 0});
}

}  // namespace lockstep::app
