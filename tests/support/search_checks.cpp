#include "support/search_checks.hpp"

namespace lockstep::testing {
namespace {

std::string differenceAt(const Search& search, StateRef ref, const PlainSearch::Node& node) {
    if (search.state(ref) != node.state) return "state";
    if (search.find(node.state) != ref || search.find(node.state, search.layerCount()) != ref) return "find";
    if (search.pathTo(ref) != node.path) return "pathTo";
    if (ref.depth >= search.expandedLayerCount()) return "";
    for (const Direction direction : kDirections) {
        const Successor got = search.successor(ref, direction);
        const Successor& expected = node.successors[static_cast<std::size_t>(direction)];
        if (got.outcome != expected.outcome || got.target != expected.target) return "successor";
    }
    return "";
}

std::string differenceIn(const Search& search, int depth, const PlainSearch& plain, std::size_t stride) {
    const std::vector<PlainSearch::Node>& nodes = plain.layers[depth];
    if (search.layerSize(depth) != nodes.size()) return "layerSize";
    if (search.statesBefore(depth + 1) - search.statesBefore(depth) != nodes.size()) return "statesBefore";
    if (depth < search.expandedLayerCount() && search.outcomes(depth) != plain.outcomes[depth])
        return "outcomes";
    std::vector<State> states(nodes.size());
    search.readStates({depth, 0}, states);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (states[index] != nodes[index].state) return "readStates";
        const std::string fault =
            index % stride == 0 ? differenceAt(search, {depth, index}, nodes[index]) : "";
        if (!fault.empty()) return fault + " of state " + std::to_string(index);
    }
    return "";
}

}  // namespace

std::string firstDifference(const Search& search, const PlainSearch& plain, std::size_t stride) {
    const auto layers = static_cast<int>(plain.layers.size());
    if (search.layerCount() > layers) return "too many layers";
    if (search.expandedLayerCount() < search.layerCount() - 1) return "too few layers expanded";
    for (int depth = 0; depth < search.layerCount(); ++depth) {
        const std::string fault = differenceIn(search, depth, plain, stride);
        if (!fault.empty()) return fault + " at depth " + std::to_string(depth);
    }
    const bool unlistedFound =
        search.layerCount() < layers && search.find(plain.layers[search.layerCount()][0].state);
    return unlistedFound ? "found a state that is not listed" : "";
}

}  // namespace lockstep::testing
