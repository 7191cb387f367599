#include "layered_search.hpp"

namespace lockstep::search {

State LayeredSearch::state(StateRef ref) const {
    State found{};
    readStates(ref, {&found, 1});
    return found;
}

void LayeredSearch::readStates(StateRef first, std::span<State> states) const {
    const Packing packing = table_.packing();
    Place place = placeOf(first);
    // The start is listed even when there was no memory for a queue.
    for (State& slot : states) slot = first.depth == 0 ? start_ : packing.stateOf(queue_[place++]);
}

OutcomeCounts LayeredSearch::outcomes(int depth) const {
    const Tally& tally = expansions_[depth].tally;
    OutcomeCounts counts;
    counts[Outcome::fresh] = layer(depth + 1).size();
    counts[Outcome::still] = tally.still;
    counts[Outcome::failed] = tally.failed;
    counts[Outcome::goal] = tally.goal;
    counts[Outcome::seen] =
        4 * layer(depth).size() - counts[Outcome::fresh] - tally.still - tally.failed - tally.goal;
    return counts;
}

StateRef LayeredSearch::refOf(Place place) const {
    if (place == 0) return {};
    const auto before = [&](const Expansion& expansion) { return expansion.found <= place; };
    const int depth = static_cast<int>(expansions_.partitionPoint(before)) + 1;
    return {depth, place - layerStart(depth)};
}

/// Looks in the layer, then in ever wider stretches of the queue on both sides of it, up to `end`.
std::optional<Place> LayeredSearch::findNear(Key key, int depth, Place end) const {
    Range searched = layer(depth);
    std::optional<Place> place = visited_->find(key, searched);
    for (Place width = searched.size(); !place && searched.size() < end; width += width / 2 + 1) {
        const Range wider{searched.first - std::min(searched.first, width),
                          std::min(end, searched.last + width)};
        place = visited_->find(key, {searched.last, wider.last});
        if (!place) place = visited_->find(key, {wider.first, searched.first});
        searched = wider;
    }
    return place;
}

Place LayeredSearch::parentBatchOf(Place place) const {
    const std::size_t batches = checkpoints_.partitionPoint([&](Place found) { return found <= place; });
    return static_cast<Place>(std::max<std::size_t>(batches, 1) - 1) * kBatch;
}

/// A move usually leads close to the state's children, its parent or itself in the queue.
Place LayeredSearch::findTarget(Key key, StateRef from) const {
    const Place place = placeOf(from);
    const Place end = layerStart(from.depth + 2);
    for (const Place reach : {2 * kBatch, 16 * kBatch}) {
        for (const Place centre : {checkpoints_[place / kBatch], parentBatchOf(place), place}) {
            const Range around{centre - std::min(centre, reach), std::min(end, centre + reach)};
            if (const std::optional<Place> target = visited_->find(key, around)) return *target;
        }
    }
    return findNear(key, from.depth, end).value_or(0);
}

std::optional<StateRef> LayeredSearch::find(const State& state, int nearDepth) const {
    if (state == start_) return StateRef{};
    const std::optional<Key> key = table_.packing().keyOf(state);
    if (!key || layerCount_ == 1) return std::nullopt;
    const int depth = std::clamp(nearDepth, 0, layerCount_ - 1);
    const std::optional<Place> place = findNear(*key, depth, layerStart(layerCount_));
    return place ? std::optional(refOf(*place)) : std::nullopt;
}

Successor LayeredSearch::successor(StateRef from, Direction direction) const {
    const Key source = queue_[placeOf(from)];
    std::array<MoveResult, 4> results{};
    std::array<Key, 4> targets{};
    table_.moveAll({&source, 1}, results.data(), targets.data());
    const auto lane = static_cast<std::size_t>(direction);
    switch (results[lane]) {
        case MoveResult::still: return {Outcome::still, std::nullopt};
        case MoveResult::failed: return {Outcome::failed, std::nullopt};
        case MoveResult::goal: return {Outcome::goal, std::nullopt};
        case MoveResult::moved: break;
    }
    const StateRef target = refOf(findTarget(targets[lane], from));
    const std::optional<Discovery> first = target.depth > from.depth ? discovery(target) : std::nullopt;
    const bool fresh = first && first->from == from && first->direction == direction;
    return {fresh ? Outcome::fresh : Outcome::seen, target};
}

std::optional<LayeredSearch::Step> LayeredSearch::firstStep(Range range, MoveResult result,
                                                            Key target) const {
    constexpr Place kAtOnce = 8;
    std::array<Key, kAtOnce> sources;
    std::array<MoveResult, std::size_t{4} * kAtOnce> results;
    std::array<Key, std::size_t{4} * kAtOnce> targets;
    for (Place first = range.first; first < range.last; first += kAtOnce) {
        const Range part{first, std::min(range.last, first + kAtOnce)};
        table_.moveAll(queue_.read(part, sources.data()), results.data(), targets.data());
        for (Place move = 0; move < 4 * part.size(); ++move) {
            if (targets[move] == target && results[move] == result) {
                return Step{first + move / 4, kDirections[move % 4]};
            }
        }
    }
    return std::nullopt;
}

std::optional<Discovery> LayeredSearch::discovery(StateRef ref) const {
    if (ref.depth == 0) return std::nullopt;
    const Place place = placeOf(ref);
    const Range parents = layer(ref.depth - 1);
    const std::optional<Step> step = firstStep({std::max(parents.first, parentBatchOf(place)), parents.last},
                                               MoveResult::moved, queue_[place]);
    if (!step) return std::nullopt;
    return Discovery{{ref.depth - 1, step->from - parents.first}, step->direction};
}

Path LayeredSearch::pathTo(StateRef ref) const {
    Path path(ref.depth);
    for (auto step = discovery(ref); step; step = discovery(step->from))
        path[step->from.depth] = step->direction;
    return path;
}

Path LayeredSearch::optimalPath(std::uint64_t rank) const {
    return counted_ ? paths_.path(rank) : Path{};
}

Path LayeredSearch::pathToFirstGoal() const {
    const std::optional<Step> step = firstStep({batchStart_, layerStart(layerCount_)}, MoveResult::goal);
    if (!step) return {};
    Path path = pathTo(refOf(step->from));
    path.push_back(step->direction);
    return path;
}

}  // namespace lockstep::search
