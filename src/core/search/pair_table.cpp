#include "visited.hpp"

namespace lockstep::search {
namespace {

/// Two spots: the first piece's in the low half.
using Pair = std::uint32_t;

/// A row of the table for each spot of the second piece, as words: a power of two that holds the cells.
/// The last spot can spill into bit 0 of the next row. With blue in play or a game that allows no fall,
/// no state uses that bit; two reds are sorted, so that only a pair on the last cell spills, into a spare
/// row.
int rowShiftOf(const Packing& packing) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(packing.cells() - 1) / 32));
}

std::size_t wordsOf(const Packing& packing) {
    return static_cast<std::size_t>(packing.cells() + 2) << rowShiftOf(packing);
}

template <class Pairs>
Pairs wordOf(Pairs pair, int rowShift) {
    return (pair >> 16 << rowShift) + ((pair & 0xFFFF) >> 5);
}

std::uint32_t sumOf(Shorts lanes) {
    std::uint32_t sum = 0;
    for (int lane = 0; lane < 8; ++lane) sum += lanes[lane];
    return sum;
}

/// The bounds of the spots in one batch of the queue. Neighbours in a queue lie close together on the
/// board, so `find` skips most batches.
struct Bounds {
    std::array<Spot, 2> lowest;
    std::array<Spot, 2> extent;

    [[nodiscard]] bool mayHold(Pair pair) const {
        const bool first = static_cast<Spot>(pair - lowest[0]) <= extent[0];
        const bool second = static_cast<Spot>((pair >> 16) - lowest[1]) <= extent[1];
        return first & second;
    }
};

Bounds boundsOf(const std::byte* pairs) {
    auto low = load<Shorts>(pairs);
    Shorts high = low;
    for (std::size_t at = 0; at < kBatch * sizeof(Pair); at += sizeof(Shorts)) {
        low = lower(low, load<Shorts>(pairs + at));
        high = higher(high, load<Shorts>(pairs + at));
    }
    Bounds bounds{};
    for (int piece = 0; piece < 2; ++piece) {
        bounds.lowest[piece] = std::min({low[piece], low[piece + 2], low[piece + 4], low[piece + 6]});
        const Spot highest = std::max({high[piece], high[piece + 2], high[piece + 4], high[piece + 6]});
        bounds.extent[piece] = highest - bounds.lowest[piece];
    }
    return bounds;
}

class PairTable final : public Visited {
public:
    PairTable(const MoveTable& moves, StateQueue& queue, Allowance& allowance, bool findable)
        : moves_(moves),
          queue_(queue),
          findable_(findable),
          rowShift_(rowShiftOf(moves.packing())),
          words_(allowance),
          bounds_(allowance) {}

    Room makeRoom(Place states) override {
        if (words_.size() == 0 && !words_.allocate(wordsOf(moves_.packing()))) return Room::refused;
        if (cleared_ < words_.size()) return clearSome();
        return !findable_ || bounds_.reserve(states / kBatch) ? Room::ready : Room::refused;
    }

    void expand(Range batch, Tally& tally) override {
        std::memcpy(sources_.data(), queue_.bytesAt(batch.first), batch.size() * sizeof(Pair));
        sources_[batch.size()] = sources_[batch.size() - 1];
        const Mechanics mechanics = moves_.mechanics();
        if (mechanics == kTwoPlayers) {
            moveAll(kTwoPlayers, batch.size(), tally);
        } else {
            moveAll(
                {mechanics.game, mechanics.motion, mechanics.contact, 2, mechanics.firstKind == 2 ? 2 : 1},
                batch.size(), tally);
        }
        queue_.append(fresh_.data(), visit(8 * ((batch.size() + 1) / 2)));
        while (findable_ && bounds_.size() < queue_.size() / kBatch) {
            bounds_.push(boundsOf(queue_.bytesAt(static_cast<Place>(bounds_.size()) * kBatch)));
        }
    }

    [[nodiscard]] std::optional<Place> find(Key key, Range range) const override {
        const auto pair = static_cast<Pair>(key.low);
        if (queue_.size() > 1 && (words_[wordOf(pair, rowShift_)] >> pair % 32 & 1U) == 0)
            return std::nullopt;
        for (Place batch = range.first / kBatch; batch * kBatch < range.last; ++batch) {
            if (batch < bounds_.size() && !(bounds_[batch].mayHold(pair) && holds(batch, pair))) continue;
            const Range part{std::max(range.first, batch * kBatch),
                             std::min(range.last, (batch + 1) * kBatch)};
            if (const std::optional<Place> place = queue_.scan(key, part)) return place;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool readsQueue() const override { return findable_; }

private:
    Room clearSome() {
        const std::size_t count = std::min<std::size_t>(1024, words_.size() - cleared_);
        std::fill_n(&words_[cleared_], count, 0);
        cleared_ += count;
        if (cleared_ == words_.size()) {
            // Moves that end the game lead to pair 0, so that the inner loop need not tell them apart.
            for (const Pair pair : {Pair{0}, static_cast<Pair>(queue_[0].low)}) {
                words_[wordOf(pair, rowShift_)] |= 1U << pair % 32;
            }
        }
        return Room::working;
    }

    /// Fills `targets_` and `targetWords_`, two states at a time.
    [[gnu::always_inline]] void moveAll(Mechanics mechanics, Place count, Tally& tally) {
        const Compass<Shorts> compass = moves_.compass();
        const MoveTable::Entry* slides = moves_.slides();
        const MoveTable::Entry* steps = moves_.steps();
        const int rowShift = rowShift_;
        LaneResults<Shorts> sums{};
        LaneResults<Shorts> results{};
        for (std::size_t at = 0; at < count; at += 2) {
            const auto spots = load<std::array<Spot, 4>>(&sources_[at]);
            const auto both = (Shorts)Longs{load<std::uint64_t>(&sources_[at]), 0};
            const auto doubled = (Words)shuffle<0, 0, 1, 1, 2, 2, 3, 3>(both, both);
            std::array<LanePiece<Shorts>, 2> pieces;
            pieces[0].from = (Shorts)shuffle<0, 0, 2, 2>(doubled, doubled);
            pieces[1].from = (Shorts)shuffle<1, 1, 3, 3>(doubled, doubled);
            for (int piece = 0; piece < 2; ++piece) {
                pieces[piece].slid = MoveTable::lanesOf(slides, spots[piece], spots[piece + 2]);
                pieces[piece].stepped = MoveTable::lanesOf(steps, spots[piece], spots[piece + 2]);
            }
            results = moveLanes(mechanics, compass, pieces.data());
            sums = {sums.still - results.still, sums.failed - results.failed, sums.goal - results.goal};
            const auto first = (Words)shuffle<0, 8, 1, 9, 2, 10, 3, 11>(pieces[0].to, pieces[1].to);
            const auto second = (Words)shuffle<4, 12, 5, 13, 6, 14, 7, 15>(pieces[0].to, pieces[1].to);
            store(&targets_[4 * at], first);
            store(&targets_[4 * at + 4], second);
            store(&targetWords_[4 * at], wordOf(first, rowShift));
            store(&targetWords_[4 * at + 4], wordOf(second, rowShift));
        }
        const Shorts padding = count % 2 == 0 ? Shorts{} : Shorts{0, 0, 0, 0, -1, -1, -1, -1};
        tally.still += sumOf(sums.still + (results.still & padding));
        tally.failed += sumOf(sums.failed + (results.failed & padding));
        tally.goal += sumOf(sums.goal + (results.goal & padding));
    }

    /// Marks the targets and gathers the new ones in `fresh_`. Whether one is new is a coin toss to the
    /// processor, so the answers are collected as bits and nothing branches on, or waits for, any one.
    Place visit(std::size_t moves) {
        Place found = 0;
        for (std::size_t first = 0; first < moves; first += 64) {
            const std::size_t last = std::min(moves, first + 64);
            std::uint64_t fresh = 0;
            for (std::size_t move = first; move < last; move += 8) fresh = markEight(move, fresh);
            while (fresh != 0) {
                const int bit = 63 - std::countl_zero(fresh);
                fresh ^= std::uint64_t{1} << bit;
                fresh_[found++] = targets_[last - 1 - bit];
            }
        }
        return found;
    }

    /// Shifts in a bit for each target, set if it is new.
    [[gnu::always_inline]] std::uint64_t markEight(std::size_t first, std::uint64_t fresh) {
        std::uint32_t* const words = words_.data();
        std::array<std::uint32_t, 8> places;
#pragma GCC unroll 8
        for (std::size_t move = 0; move < 8; ++move) places[move] = targetWords_[first + move];
#pragma GCC unroll 8
        for (std::size_t move = 0; move < 8; ++move) {
            const std::uint32_t before = words[places[move]];
            const std::uint32_t after = before | 1U << targets_[first + move] % 32;
            words[places[move]] = after;
            fresh = fresh + fresh + (before < after ? 1 : 0);
        }
        return fresh;
    }

    [[nodiscard]] bool holds(Place batch, Pair pair) const {
        const std::byte* pairs = queue_.bytesAt(batch * kBatch);
        Words hits{};
        for (std::size_t at = 0; at < kBatch * sizeof(Pair); at += sizeof(Words)) {
            hits |= equal(load<Words>(pairs + at), Words{} + pair);
        }
        return (hits[0] | hits[1] | hits[2] | hits[3]) != 0;
    }

    const MoveTable& moves_;
    StateQueue& queue_;
    bool findable_;
    int rowShift_;
    Buffer<std::uint32_t> words_;
    std::size_t cleared_ = 0;
    ChunkedArray<Bounds> bounds_;
    std::array<Pair, kBatch + 1> sources_;
    std::array<Pair, kBatchMoves> targets_;
    std::array<std::uint32_t, kBatchMoves> targetWords_;
    std::array<Pair, kBatchMoves> fresh_;
};

}  // namespace

std::unique_ptr<Visited> makePairTable(const MoveTable& moves, StateQueue& queue, Allowance& allowance,
                                       bool findable) {
    return std::make_unique<PairTable>(moves, queue, allowance, findable);
}

std::size_t pairTableBytes(const Packing& packing) {
    return wordsOf(packing) * sizeof(std::uint32_t);
}

}  // namespace lockstep::search
