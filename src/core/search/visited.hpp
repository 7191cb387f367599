#pragma once

#include <memory>

#include "move_table.hpp"
#include "state_queue.hpp"

namespace lockstep::search {

/// Counts of the moves that lead to no other state.
struct Tally {
    std::uint32_t still = 0;
    std::uint32_t failed = 0;
    std::uint32_t goal = 0;
};

enum class Room : std::uint8_t { ready, working, refused };

/// The set of the states in a queue, with the inner loop that suits it.
class Visited {
public:
    Visited() = default;
    Visited(const Visited&) = delete;
    Visited& operator=(const Visited&) = delete;
    virtual ~Visited() = default;

    /// Makes room for so many states in all, about a batch's worth of work at a call.
    [[nodiscard]] virtual Room makeRoom(Place states) = 0;
    /// Tries the batch's moves in order and appends the new states to the queue, which must have room.
    virtual void expand(Range batch, Tally& tally) = 0;
    /// Where the state is in the queue, if it is within the range.
    [[nodiscard]] virtual std::optional<Place> find(Key key, Range range) const = 0;
    /// Whether `find` and `expand` look at the queue's older states.
    [[nodiscard]] virtual bool readsQueue() const = 0;
};

/// One bit for each pair of spots. For two pieces only. Without `findable`, `find` must not be called.
[[nodiscard]] std::unique_ptr<Visited> makePairTable(const MoveTable& moves, StateQueue& queue,
                                                     Allowance& allowance, bool findable);
[[nodiscard]] std::size_t pairTableBytes(const Packing& packing);

/// A hash set of places in the queue. For any number of pieces.
[[nodiscard]] std::unique_ptr<Visited> makeHashedSet(const MoveTable& moves, StateQueue& queue,
                                                     Allowance& allowance);

}  // namespace lockstep::search
