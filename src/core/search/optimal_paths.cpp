#include "optimal_paths.hpp"

#include "../result.hpp"

namespace lockstep::search {
namespace {

constexpr std::uint8_t kEveryDirection = 0x0F;
/// Set in `leadsOn_` once the ways to the spot itself have been marked.
constexpr std::uint8_t kMarked = 0x10;

}  // namespace

void OptimalPaths::beginLayer(Range layer) {
    pending_ = layer;
    later_ = {later_.last, static_cast<Place>(nodes_.size())};
    indexed_ = 0;
    indexSized_ = false;
}

bool OptimalPaths::advance() {
    if (!indexSized_) return prepareIndex();
    if (!index_.cleared()) {
        index_.clearSome();
        return true;
    }
    if (indexed_ < later_.size()) {
        indexSome();
        return true;
    }
    const Range batch = firstBatchOf(pending_);
    pending_.first = batch.last;
    return sweep(batch);
}

bool OptimalPaths::prepareIndex() {
    const std::uint32_t slots = (later_.size() / 4 + 2) * FlatIndex::kBucket;
    if (!index_.allocateTowards(slots)) return false;
    if (index_.allocated() < slots) return true;
    if (leadsOn_.size() == 0 && !leadsOn_.allocate(moves_.packing().cells() + 1)) return false;
    std::fill_n(leadsOn_.data(), leadsOn_.size(), later_.size() == 0 ? kEveryDirection : 0);
    index_.restart(slots);
    indexSized_ = true;
    return true;
}

void OptimalPaths::indexSome() {
    const Packing& packing = moves_.packing();
    for (const Place end = std::min(later_.size(), indexed_ + kBatch); indexed_ < end; ++indexed_) {
        const Key key = queue_[nodes_[later_.first + indexed_].place];
        index_.insertNew(hashOf(key), indexed_);
        const Spots spots = packing.spotsOf(key);
        for (int piece = 0; piece < packing.pieces(); ++piece) markWaysTo(spots[piece]);
    }
}

void OptimalPaths::markWaysTo(Spot spot) {
    if ((leadsOn_[spot] & kMarked) != 0) return;
    if (spot == 0) {
        std::fill_n(leadsOn_.data(), leadsOn_.size(), kEveryDirection | kMarked);
        return;
    }
    leadsOn_[spot] |= kEveryDirection | kMarked;
    const bool slides = moves_.mechanics().motion == Motion::slide;
    for (std::size_t lane = 0; lane < 4; ++lane) {
        const std::size_t opposite = lane ^ 1U;
        for (Spot at = spot;;) {
            const Spot behind = moves_.steps()[at][opposite];
            if (behind == at || behind == 0) break;
            leadsOn_[behind] |= 1U << lane;
            if (!slides) break;
            at = behind;
        }
    }
}

/// Keeps the states in which one direction leads on for every piece. Most fail on their first.
Place OptimalPaths::selectCandidates(Range batch) {
    const Packing& packing = moves_.packing();
    const std::uint8_t* const leadsOn = leadsOn_.data();
    const int spotBits = packing.spotBits();
    const std::uint32_t spotMask = (1U << spotBits) - 1;
    const std::uint32_t secondMask = packing.pieces() > 1 ? spotMask : 0;
    const std::size_t keyBytes = queue_.keyBytes();
    const std::byte* bytes = queue_.bytesAt(batch.first);
    Place count = 0;
    for (Place place = batch.first; place < batch.last; ++place, bytes += keyBytes) {
        const auto front = load<std::uint32_t>(bytes);
        unsigned directions = leadsOn[front & spotMask];
        if (secondMask != 0) directions &= leadsOn[front >> spotBits & secondMask];
        if (directions == 0) [[likely]] {
            continue;
        }
        sources_[count] = queue_[place];
        places_[count] = place;
        const Spots spots = packing.spotsOf(sources_[count]);
        for (int piece = 2; piece < packing.pieces(); ++piece) directions &= leadsOn[spots[piece]];
        count += directions != 0 ? 1 : 0;
    }
    return count;
}

bool OptimalPaths::sweep(Range batch) {
    const Place count = selectCandidates(batch);
    moves_.moveAll({sources_.data(), count}, results_.data(), targets_.data());
    for (Place at = 0; at < count; ++at) {
        Node node{.paths = 0, .place = places_[at]};
        for (std::size_t lane = 0; lane < 4; ++lane) {
            node.next[lane] = nodeAfter(results_[4 * at + lane], targets_[4 * at + lane]);
            node.paths = std::min(node.paths + pathsFrom(node.next[lane]), kMaxPathCount);
        }
        if (node.paths == 0) continue;
        if (!nodes_.reserve(nodes_.size() + 1)) return false;
        nodes_.push(node);
    }
    return true;
}

std::uint32_t OptimalPaths::nodeAfter(MoveResult result, Key target) const {
    if (result == MoveResult::goal) return kGoal;
    if (result != MoveResult::moved || later_.size() == 0) return kDeadEnd;
    const auto matches = [&](std::uint32_t node) {
        return queue_[nodes_[later_.first + node].place] == target;
    };
    const std::optional<std::uint32_t> node = index_.find(hashOf(target), matches);
    return node ? later_.first + *node : kDeadEnd;
}

std::uint64_t OptimalPaths::pathsFrom(std::uint32_t node) const {
    return node == kDeadEnd ? 0 : node == kGoal ? 1 : nodes_[node].paths;
}

Path OptimalPaths::path(std::uint64_t rank) const {
    Path path;
    rank = std::min(rank, count() - 1);
    for (auto node = static_cast<std::uint32_t>(nodes_.size() - 1); node != kGoal;) {
        const std::array<std::uint32_t, 4>& next = nodes_[node].next;
        std::size_t lane = 0;
        for (; rank >= pathsFrom(next[lane]); ++lane) rank -= pathsFrom(next[lane]);
        path.push_back(kDirections[lane]);
        node = next[lane];
    }
    return path;
}

}  // namespace lockstep::search
