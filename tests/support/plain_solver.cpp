#include "support/plain_solver.hpp"

#include <algorithm>
#include <map>

namespace lockstep::testing {
namespace {

using Node = PlainSearch::Node;

Path extended(Path path, Direction direction) {
    path.push_back(direction);
    return path;
}

class PlainSolver {
public:
    explicit PlainSolver(const Puzzle& puzzle) : puzzle_(puzzle) {}

    std::optional<PlainSearch> run(bool explore, std::size_t mostStates) {
        next_ = {Node{.state = startOf(puzzle_.board), .pathCount = 1}};
        places_[next_[0].state] = {};
        while (!next_.empty() && (explore || !search_.result.path)) {
            search_.result.layers.push_back(next_.size());
            search_.layers.push_back(next_);
            next_.clear();
            expandLastLayer();
            if (places_.size() > mostStates) return std::nullopt;
        }
        Result& result = search_.result;
        result.answer = -1;
        if (!result.path) return search_;
        const auto moves = static_cast<int>(result.path->size());
        result.status = moves > puzzle_.rules.limit.value_or(moves) ? Status::overLimit : Status::solved;
        if (result.status == Status::solved) result.answer = moves;
        return search_;
    }

private:
    void expandLastLayer() {
        OutcomeCounts counts;
        for (Node& node : search_.layers.back()) {
            for (const Direction direction : kDirections) {
                const Successor successor = tryMove(node, direction);
                node.successors[static_cast<std::size_t>(direction)] = successor;
                ++counts[successor.outcome];
            }
        }
        search_.outcomes.push_back(counts);
    }

    Successor tryMove(const Node& node, Direction direction) {
        const Move move = applyMove(puzzle_, node.state, direction);
        if (move.result == MoveResult::still) return {Outcome::still};
        if (move.result == MoveResult::failed) return {Outcome::failed};
        if (move.result == MoveResult::goal) {
            Result& result = search_.result;
            if (!result.path) result.path = extended(node.path, direction);
            if (result.path->size() == node.path.size() + 1) addPaths(result.optimalPaths, node);
            return {Outcome::goal};
        }
        const State state = canonical(puzzle_.board, move.to);
        const auto depth = static_cast<int>(search_.layers.size());
        const auto [place, fresh] = places_.emplace(state, StateRef{depth, next_.size()});
        if (fresh) next_.push_back({.state = state, .path = extended(node.path, direction)});
        if (place->second.depth == depth) addPaths(next_[place->second.index].pathCount, node);
        return {fresh ? Outcome::fresh : Outcome::seen, place->second};
    }

    static void addPaths(std::uint64_t& count, const Node& through) {
        count = std::min(count + through.pathCount, kMaxPathCount);
    }

    const Puzzle& puzzle_;
    PlainSearch search_;
    std::vector<Node> next_;
    std::map<State, StateRef> places_;
};

}  // namespace

std::optional<PlainSearch> searchPlainly(const Puzzle& puzzle, bool explore, std::size_t mostStates) {
    return PlainSolver(puzzle).run(explore, mostStates);
}

}  // namespace lockstep::testing
