#pragma once

#include "flat_index.hpp"
#include "move_table.hpp"
#include "state_queue.hpp"

namespace lockstep::search {

/// The states that lie on an optimal path, found a layer at a time backwards from the goal. They are
/// usually a tiny share of the search, so no other state carries a count.
class OptimalPaths {
public:
    OptimalPaths(const MoveTable& moves, const StateQueue& queue, Allowance& allowance)
        : moves_(moves), queue_(queue), nodes_(allowance), index_(allowance), leadsOn_(allowance) {}

    /// Give it the layer that reaches the goal, then each earlier one when `layerDone()`.
    void beginLayer(Range layer);
    /// Does about a batch's worth of work. False when memory ran out.
    [[nodiscard]] bool advance();
    [[nodiscard]] bool layerDone() const { return pending_.size() == 0; }

    /// These two need every layer done.
    [[nodiscard]] std::uint64_t count() const { return nodes_[nodes_.size() - 1].paths; }
    [[nodiscard]] Path path(std::uint64_t rank) const;

private:
    static constexpr std::uint32_t kDeadEnd = 0xFFFFFFFF;
    static constexpr std::uint32_t kGoal = 0xFFFFFFFE;

    struct Node {
        std::uint64_t paths;
        /// The node that each direction leads to.
        std::array<std::uint32_t, 4> next;
        Place place;
    };

    [[nodiscard]] bool prepareIndex();
    void indexSome();
    void markWaysTo(Spot spot);
    [[nodiscard]] Place selectCandidates(Range batch);
    [[nodiscard]] bool sweep(Range batch);
    [[nodiscard]] std::uint32_t nodeAfter(MoveResult result, Key target) const;
    [[nodiscard]] std::uint64_t pathsFrom(std::uint32_t node) const;

    const MoveTable& moves_;
    const StateQueue& queue_;
    ChunkedArray<Node> nodes_;
    /// The states of this layer that are still to be swept.
    Range pending_;
    /// The nodes of the layer after it, and how many of those are in the index.
    Range later_;
    Place indexed_ = 0;
    bool indexSized_ = false;
    FlatIndex index_;
    /// For each spot, a bit for each direction that could take a piece to a spot of one of those nodes.
    Buffer<std::uint8_t> leadsOn_;
    std::array<Place, kBatch> places_;
    std::array<Key, kBatch> sources_;
    std::array<MoveResult, kBatchMoves> results_;
    std::array<Key, kBatchMoves> targets_;
};

}  // namespace lockstep::search
