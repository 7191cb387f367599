#pragma once

#include "core/search.hpp"

namespace lockstep::app {

/// An optimal path, replayed.
class Route {
public:
    Route(const Puzzle& puzzle, Path path, std::uint64_t rank);

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] int length() const { return static_cast<int>(path_.size()); }
    /// Its place among the optimal paths in dictionary order.
    [[nodiscard]] std::uint64_t rank() const { return rank_; }
    /// Where the pieces stand after `depth` moves, up to the goal; each keeps its slot throughout.
    [[nodiscard]] const State& positionAt(int depth) const { return positions_[depth]; }
    /// For a depth short of the goal. Looked up when first asked for, since that may scan a layer.
    [[nodiscard]] StateRef refAt(const Search& search, int depth) const;

private:
    Path path_;
    std::uint64_t rank_;
    std::vector<State> positions_;
    mutable std::vector<std::optional<StateRef>> refs_;
};

}  // namespace lockstep::app
