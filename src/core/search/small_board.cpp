#include "small_board.hpp"

#include <utility>

namespace lockstep::search {
namespace {

constexpr Bytes kColumns{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// A lane of ones for each of the low 16 bits that is set.
Bytes spread(std::uint64_t bits) {
    constexpr Bytes kBits{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const auto bytes = (Bytes)Words{static_cast<std::uint32_t>(bits)};
    const auto twice = (Shorts)shuffle<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(bytes, bytes);
    const auto fourTimes = (Words)shuffle<0, 8, 1, 9, 2, 10, 3, 11>(twice, twice);
    return equal((Bytes)shuffle<0, 0, 1, 1>(fourTimes, fourTimes) & kBits, kBits);
}

/// Gives each lane the value that lies `kOffset` lanes on, or 0 beyond the ends.
template <int kOffset>
Bytes lookAlong(Bytes lanes) {
    return [&]<int... kLanes>(std::integer_sequence<int, kLanes...>) {
        if constexpr (kOffset > 0) {
            return shuffle<(kLanes + kOffset)...>(lanes, Bytes{});
        } else {
            return shuffle<(kLanes + kOffset + 16)...>(Bytes{}, lanes);
        }
    }
    (std::make_integer_sequence<int, 16>{});
}

/// The column in which a slide along the row ends, and 0 for a fall. Each wall and hole gets a score that
/// is higher the later the slide could start, and a running maximum brings the nearest to every lane.
template <int kStep>
Bytes slideAlong(Bytes walls, Bytes holes) {
    constexpr Bytes kRank = kStep < 0 ? kColumns * 16 : (15 - kColumns) * 16;
    constexpr Bytes kBeside = kStep < 0 ? (kColumns + 1) % 16 : (kColumns + 15) % 16;
    Bytes score = (walls & (kRank | kBeside)) | (holes & kRank);
    score = higher(score, lookAlong<kStep>(score));
    score = higher(score, lookAlong<2 * kStep>(score));
    score = higher(score, lookAlong<4 * kStep>(score));
    return higher(score, lookAlong<8 * kStep>(score)) & 15;
}

void storeRow(std::uint32_t* entries, Bytes up, Bytes down, Bytes left, Bytes right) {
    const auto interleave = [](Bytes first, Bytes second) {
        return std::pair{
            (Shorts)shuffle<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(first, second),
            (Shorts)shuffle<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(first, second)};
    };
    const auto [verticalLow, verticalHigh] = interleave(up, down);
    const auto [horizontalLow, horizontalHigh] = interleave(left, right);
    store(entries, shuffle<0, 8, 1, 9, 2, 10, 3, 11>(verticalLow, horizontalLow));
    store(entries + 4, shuffle<4, 12, 5, 13, 6, 14, 7, 15>(verticalLow, horizontalLow));
    store(entries + 8, shuffle<0, 8, 1, 9, 2, 10, 3, 11>(verticalHigh, horizontalHigh));
    store(entries + 12, shuffle<4, 12, 5, 13, 6, 14, 7, 15>(verticalHigh, horizontalHigh));
}

Bytes choose(Bytes mask, Bytes whereSet, Bytes whereClear) {
    return (mask & whereSet) | (~mask & whereClear);
}

}  // namespace

void SmallBoard::build(const Puzzle& puzzle, Mechanics mechanics) {
    readTerrain(puzzle);
    if (mechanics.needsSlides()) buildSlides(puzzle.board.rows());
    if (mechanics.needsSteps()) buildSteps(puzzle.board.rows());
}

/// The border is walls where the edge stops pieces, and holes where they fall.
void SmallBoard::readTerrain(const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    const std::uint64_t border = ~(((std::uint64_t{1} << board.columns()) - 1) << 1);
    const std::uint64_t stops = puzzle.rules.edge == Edge::stop ? ~std::uint64_t{0} : 0;
    for (int row = 0; row < board.rows(); ++row) {
        walls_[row + 1] = spread(board.wallBits(row) << 1 | (border & stops));
        holes_[row + 1] = spread(board.holeBits(row) << 1 | (border & ~stops));
    }
    walls_[0] = walls_[board.rows() + 1] = spread(stops);
    holes_[0] = holes_[board.rows() + 1] = spread(~stops);
}

void SmallBoard::buildSlides(int rows) {
    std::array<Bytes, 16> ups;
    Bytes rowStart{};
    Bytes slid{};
    for (int row = 1; row <= rows; ++row) {
        rowStart += 16;
        ups[row] = slid = choose(walls_[row - 1], rowStart + kColumns, slid) & ~holes_[row];
    }
    slid = Bytes{};
    for (int row = rows; row >= 1; --row, rowStart -= 16) {
        slid = choose(walls_[row + 1], rowStart + kColumns, slid) & ~holes_[row];
        const auto inRow = [&](Bytes column) { return column | (rowStart & ~equal(column, Bytes{})); };
        storeRow(slides_.data() + std::ptrdiff_t{16} * row, ups[row], slid,
                 inRow(slideAlong<-1>(walls_[row], holes_[row])),
                 inRow(slideAlong<1>(walls_[row], holes_[row])));
    }
}

void SmallBoard::buildSteps(int rows) {
    Bytes spots = kColumns;
    for (int row = 1; row <= rows; ++row) {
        spots += 16;
        const auto step = [&](Bytes ahead, Bytes walls, Bytes holes) {
            return choose(walls, spots, ahead & ~holes);
        };
        storeRow(steps_.data() + std::ptrdiff_t{16} * row, step(spots - 16, walls_[row - 1], holes_[row - 1]),
                 step(spots + 16, walls_[row + 1], holes_[row + 1]),
                 step(spots - 1, lookAlong<-1>(walls_[row]), lookAlong<-1>(holes_[row])),
                 step(spots + 1, lookAlong<1>(walls_[row]), lookAlong<1>(holes_[row])));
    }
}

}  // namespace lockstep::search
