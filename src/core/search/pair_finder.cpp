#include "pair_finder.hpp"

namespace lockstep::search {
namespace {

constexpr std::size_t kBatchBytes = kBatch * sizeof(Pair);

/// In the low half of each pair, the offset between its pieces, raised to keep it positive.
template <class Pairs>
Pairs offsetsOf(Pairs pairs) {
    return ((pairs >> 16) - pairs + kMaxCells) & 0xFFFF;
}

/// Folds the four pairs and the four offsets into one of each, side by side.
template <class Fold>
std::array<Spot, 4> folded(Shorts pairs, Shorts offsets, Fold fold) {
    const auto both = (Words)fold((Shorts)shuffle<0, 4, 1, 5>((Words)pairs, (Words)offsets),
                                  (Shorts)shuffle<2, 6, 3, 7>((Words)pairs, (Words)offsets));
    const Shorts result = fold((Shorts)both, (Shorts)shuffle<2, 3, 0, 1>(both, both));
    return load<std::array<Spot, 4>>(&result);
}

}  // namespace

void PairFinder::catchUp() {
    while (boxes_.size() < queue_.size() / kBatch) boxes_.push(boxOf(static_cast<Place>(boxes_.size())));
}

PairFinder::Box PairFinder::boxOf(Place batch) const {
    const std::byte* bytes = queue_.bytesAt(batch * kBatch);
    Shorts lowPairs = Shorts{} + 0x7FFF;
    Shorts lowOffsets = lowPairs;
    Shorts highPairs{};
    Shorts highOffsets{};
    for (std::size_t at = 0; at < kBatchBytes; at += sizeof(Words)) {
        const auto pairs = load<Words>(bytes + at);
        lowPairs = lower(lowPairs, (Shorts)pairs);
        highPairs = higher(highPairs, (Shorts)pairs);
        lowOffsets = lower(lowOffsets, (Shorts)offsetsOf(pairs));
        highOffsets = higher(highOffsets, (Shorts)offsetsOf(pairs));
    }
    return {folded(lowPairs, lowOffsets, [](Shorts one, Shorts other) { return lower(one, other); }),
            folded(highPairs, highOffsets, [](Shorts one, Shorts other) { return higher(one, other); })};
}

bool PairFinder::holds(Place batch, Pair pair) const {
    const std::byte* bytes = queue_.bytesAt(batch * kBatch);
    Words hits{};
    for (std::size_t at = 0; at < kBatchBytes; at += sizeof(Words)) {
        hits |= equal(load<Words>(bytes + at), Words{} + pair);
    }
    return (((Longs)hits)[0] | ((Longs)hits)[1]) != 0;
}

std::optional<Place> PairFinder::find(Pair pair, Range range) const {
    // Subtracting four small numbers at once leaves each one's top bit set unless it had to borrow.
    constexpr std::uint64_t kTopBits = 0x8000800080008000;
    const std::uint64_t point = pair | std::uint64_t{offsetsOf(pair)} << 32;
    const auto inside = [&](const Box& box) {
        const std::uint64_t above = (point | kTopBits) - load<std::uint64_t>(&box.lowest);
        const std::uint64_t below = (load<std::uint64_t>(&box.highest) | kTopBits) - point;
        return (above & below & kTopBits) == kTopBits;
    };
    for (Place batch = range.first / kBatch; batch * kBatch < range.last; ++batch) {
        if (batch < boxes_.size() && !(inside(boxes_[batch]) && holds(batch, pair))) continue;
        const Range part{std::max(range.first, batch * kBatch), std::min(range.last, (batch + 1) * kBatch)};
        if (const std::optional<Place> place = queue_.scan({pair, 0}, part)) return place;
    }
    return std::nullopt;
}

}  // namespace lockstep::search
