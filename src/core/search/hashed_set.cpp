#include "flat_index.hpp"
#include "visited.hpp"

namespace lockstep::search {
namespace {

/// The queue holds every key, so the index grows in place: it is enlarged, wiped and filled again.
class HashedSet final : public Visited {
public:
    HashedSet(const MoveTable& moves, StateQueue& queue, Allowance& allowance)
        : moves_(moves), queue_(queue), index_(allowance) {}

    Room makeRoom(Place states) override {
        if (!index_.cleared()) {
            index_.clearSome();
        } else if (index_.size() > 0 && indexed_ < queue_.size()) {
            indexSome();
        } else if (states > index_.size() / 4 * 3) {
            return growSome();
        } else {
            return Room::ready;
        }
        return Room::working;
    }

    void expand(Range batch, Tally& tally) override {
        moves_.moveAll(queue_.read(batch, sources_.data()), results_.data(), targets_.data());
        const Place moved = keepMoved(4 * batch.size(), tally);
        const Place unseen = keepUnseen(moved);
        for (Place move = 0; move < unseen; ++move) {
            const Key key = targets_[move];
            const auto matches = [&](Place place) { return queue_[place] == key; };
            if (index_.insert(hashes_[move], queue_.size(), matches)) queue_.push(key);
        }
        indexed_ = queue_.size();
    }

    [[nodiscard]] std::optional<Place> find(Key key, Range range) const override {
        const auto matches = [&](Place place) { return queue_[place] == key; };
        const std::optional<Place> place = indexed_ > 0 ? index_.find(hashOf(key), matches) : std::nullopt;
        if (!place) return queue_.scan(key, {std::max(range.first, indexed_), range.last});
        return *place >= range.first && *place < range.last ? place : std::nullopt;
    }

    [[nodiscard]] bool readsQueue() const override { return true; }

private:
    static constexpr std::uint32_t kFirstSize = 1024;
    /// How many keys ahead of its use a bucket is fetched.
    static constexpr Place kAhead = 40;

    Room growSome() {
        const std::uint32_t size = index_.size();
        const std::uint32_t wanted = std::max(kFirstSize, size * 2);
        if (!index_.allocateTowards(wanted)) {
            index_.shrink(size);
            return Room::refused;
        }
        if (index_.allocated() >= wanted) {
            index_.restart(wanted);
            indexed_ = 0;
        }
        return Room::working;
    }

    void indexSome() {
        const Place count = std::min(kBatchMoves, queue_.size() - indexed_);
        queue_.read({indexed_, indexed_ + count}, targets_.data());
        hashTargets(count);
        for (Place at = 0; at < count; ++at) {
            index_.prefetch(hashes_[at + kAhead]);
            index_.insertNew(hashes_[at], indexed_ + at);
        }
        indexed_ += count;
    }

    /// Moves the targets that are other states to the front, and counts the rest.
    Place keepMoved(Place moves, Tally& tally) {
        Tally counted = tally;
        Place kept = 0;
        for (Place move = 0; move < moves; ++move) {
            const MoveResult result = results_[move];
            targets_[kept] = targets_[move];
            kept += result == MoveResult::moved ? 1 : 0;
            counted.still += result == MoveResult::still ? 1 : 0;
            counted.failed += result == MoveResult::failed ? 1 : 0;
            counted.goal += result == MoveResult::goal ? 1 : 0;
        }
        tally = counted;
        return kept;
    }

    /// Drops nearly all the targets that were seen before this batch. No loop here branches on what it
    /// reads, so the processor overlaps the cache misses.
    Place keepUnseen(Place count) {
        hashTargets(count);
        for (Place at = 0; at < count; ++at) {
            index_.prefetch(hashes_[at + kAhead]);
            guesses_[at] = index_.guess(hashes_[at]);
            __builtin_prefetch(queue_.bytesAt(guesses_[at]));
        }
        Place kept = 0;
        for (Place at = 0; at < count; ++at) {
            const Key key = targets_[at];
            const Key guessed = queue_[guesses_[at]];
            targets_[kept] = key;
            hashes_[kept] = hashes_[at];
            kept += ((key.low ^ guessed.low) | (key.high ^ guessed.high)) != 0 ? 1 : 0;
        }
        return kept;
    }

    void hashTargets(Place count) {
        for (Place at = 0; at < count; ++at) hashes_[at] = hashOf(targets_[at]);
        std::fill_n(&hashes_[count], kAhead, 0);
        for (Place at = 0; at < std::min(count, kAhead); ++at) index_.prefetch(hashes_[at]);
    }

    const MoveTable& moves_;
    StateQueue& queue_;
    FlatIndex index_;
    /// The states before this place are in the index.
    Place indexed_ = 0;
    std::array<Key, kBatch> sources_;
    std::array<MoveResult, kBatchMoves> results_;
    std::array<Key, kBatchMoves> targets_;
    std::array<std::uint64_t, kBatchMoves + kAhead> hashes_;
    std::array<Place, kBatchMoves> guesses_;
};

}  // namespace

std::unique_ptr<Visited> makeHashedSet(const MoveTable& moves, StateQueue& queue, Allowance& allowance) {
    return std::make_unique<HashedSet>(moves, queue, allowance);
}

}  // namespace lockstep::search
