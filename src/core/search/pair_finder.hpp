#pragma once

#include "pair_layout.hpp"
#include "state_queue.hpp"

namespace lockstep::search {

/// Finds a pair in the queue with no index of states. Neighbours in a queue lie close together on the
/// board, so a box round each stretch of it lets a scan skip nearly all of them.
class PairFinder {
public:
    PairFinder(const StateQueue& queue, Allowance& allowance) : queue_(queue), boxes_(allowance) {}

    [[nodiscard]] bool reserve(Place states) { return boxes_.reserve(states / kBatch); }
    /// Takes in the states that the queue has gained.
    void catchUp();
    [[nodiscard]] std::optional<Place> find(Pair pair, Range range) const;

private:
    /// The bounds of each piece's spot, and of the offset between the two, within one batch.
    struct Box {
        std::array<Spot, 4> lowest;
        std::array<Spot, 4> highest;
    };

    [[nodiscard]] Box boxOf(Place batch) const;
    [[nodiscard]] bool holds(Place batch, Pair pair) const;

    const StateQueue& queue_;
    ChunkedArray<Box> boxes_;
};

}  // namespace lockstep::search
