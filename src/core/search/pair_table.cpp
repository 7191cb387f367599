#include "marking.hpp"
#include "pair_finder.hpp"
#include "pair_layout.hpp"
#include "visited.hpp"

namespace lockstep::search {
namespace {

std::uint32_t sumOf(Shorts lanes) {
    std::uint32_t sum = 0;
    for (int lane = 0; lane < 8; ++lane) sum += lanes[lane];
    return sum;
}

class PairTable final : public Visited {
public:
    PairTable(const MoveTable& moves, StateQueue& queue, Allowance& allowance, bool findable)
        : moves_(moves),
          queue_(queue),
          findable_(findable),
          layout_(moves.packing().cells(), moves.mechanics().firstKind == 2),
          words_(allowance),
          finder_(queue, allowance) {}

    Room makeRoom(Place states) override {
        if (words_.size() == 0 && !words_.allocate(layout_.words())) return Room::refused;
        if (cleared_ < words_.size()) return clearSome();
        return !findable_ || finder_.reserve(states) ? Room::ready : Room::refused;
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
        const Place found = markNew(words_.data(), {targets_.data(), 4 * batch.size()}, fresh_.data());
        const PairLayout layout = layout_;
        for (Place at = 0; at < found; at += 4) store(&fresh_[at], layout.pairsAt(load<Words>(&fresh_[at])));
        queue_.append(fresh_.data(), found);
        if (findable_) finder_.catchUp();
    }

    [[nodiscard]] std::optional<Place> find(Key key, Range range) const override {
        const auto pair = static_cast<Pair>(key.low);
        const std::uint32_t bit = layout_.bitOf(pair);
        return (words_[bit / 32] >> bit % 32 & 1U) != 0 ? finder_.find(pair, range) : std::nullopt;
    }

    [[nodiscard]] bool readsQueue() const override { return findable_; }

private:
    Room clearSome() {
        const std::size_t count = std::min<std::size_t>(1024, words_.size() - cleared_);
        std::fill_n(&words_[cleared_], count, 0);
        cleared_ += count;
        if (cleared_ == words_.size()) {
            for (const std::uint32_t bit :
                 {layout_.endedBit(), layout_.bitOf(static_cast<Pair>(queue_[0].low))}) {
                words_[bit / 32] |= 1U << bit % 32;
            }
        }
        return Room::working;
    }

    /// Fills `targets_` with bit numbers, two states at a time.
    [[gnu::always_inline]] void moveAll(Mechanics mechanics, Place count, Tally& tally) {
        const Compass<Shorts> compass = moves_.compass();
        const MoveTable::Entry* slides = moves_.slides();
        const MoveTable::Entry* steps = moves_.steps();
        const PairLayout layout = layout_;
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
            layout.storeBits(&targets_[4 * at], pieces[0].to, pieces[1].to, results.failed | results.goal);
        }
        const Shorts padding = count % 2 == 0 ? Shorts{} : Shorts{0, 0, 0, 0, -1, -1, -1, -1};
        tally.still += sumOf(sums.still + (results.still & padding));
        tally.failed += sumOf(sums.failed + (results.failed & padding));
        tally.goal += sumOf(sums.goal + (results.goal & padding));
    }

    const MoveTable& moves_;
    StateQueue& queue_;
    bool findable_;
    PairLayout layout_;
    Buffer<std::uint32_t> words_;
    std::size_t cleared_ = 0;
    PairFinder finder_;
    std::array<Pair, kBatch + 1> sources_;
    std::array<std::uint32_t, kBatchMoves> targets_;
    /// Bit numbers at first, then pairs.
    std::array<std::uint32_t, kBatchMoves> fresh_{};
};

}  // namespace

std::unique_ptr<Visited> makePairTable(const MoveTable& moves, StateQueue& queue, Allowance& allowance,
                                       bool findable) {
    return std::make_unique<PairTable>(moves, queue, allowance, findable);
}

std::size_t pairTableBytes(const Packing& packing) {
    return PairLayout(packing.cells(), true).words() * sizeof(std::uint32_t);
}

}  // namespace lockstep::search
