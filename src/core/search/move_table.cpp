#include "move_table.hpp"

#include <algorithm>

namespace lockstep::search {
namespace {

Compass<Shorts> compassFor(int columns) {
    const auto down = static_cast<std::int16_t>(columns);
    const auto up = static_cast<std::int16_t>(-columns);
    return {Shorts{up, down, -1, 1, up, down, -1, 1}, Shorts{0, -1, 0, -1, 0, -1, 0, -1}};
}

constexpr std::int16_t laneValue(MoveResult result) {
    return static_cast<std::int16_t>(result);
}

}  // namespace

MoveTable::MoveTable(const Puzzle& puzzle, Allowance& allowance)
    : packing_(puzzle.board),
      mechanics_(mechanicsOf(puzzle)),
      compass_(compassFor(puzzle.board.columns())),
      entries_(allowance) {
    const std::size_t spots = packing_.cells() + 1;
    if (!entries_.allocate(2 * spots)) return;
    entries_[0] = entries_[spots] = Entry{};
    for (const Direction direction : kDirections) fill(puzzle, direction);
}

/// Walks each line against the direction, so that a cell's slide follows from that of the cell ahead.
void MoveTable::fill(const Puzzle& puzzle, Direction direction) {
    const Board& board = puzzle.board;
    const auto lane = static_cast<std::size_t>(direction);
    const bool vertical = rowStep(direction) != 0;
    const bool onwards = rowStep(direction) + columnStep(direction) > 0;
    const int length = vertical ? board.rows() : board.columns();
    for (int line = 0; line < (vertical ? board.columns() : board.rows()); ++line) {
        bool stopped = puzzle.rules.edge == Edge::stop;
        Spot slid = 0;
        Spot ahead = 0;
        for (int walked = 0; walked < length; ++walked) {
            const int along = onwards ? length - 1 - walked : walked;
            const int row = vertical ? along : line;
            const int column = vertical ? line : along;
            const auto spot = static_cast<Spot>(row * board.columns() + column + 1);
            const bool hole = (board.holeBits(row) >> column & 1U) != 0;
            slid = hole ? Spot{0} : stopped ? spot : slid;
            entries_[spot][lane] = slid;
            entries_[packing_.cells() + 1 + spot][lane] = stopped ? spot : ahead;
            ahead = hole ? Spot{0} : spot;
            stopped = (board.wallBits(row) >> column & 1U) != 0;
        }
    }
}

void MoveTable::moveAll(std::span<const Key> states, MoveResult* results, Key* targets) const {
    std::array<LanePiece<Shorts>, kMaxPieces> pieces;
    for (std::size_t at = 0; at < states.size(); at += 2) {
        const std::size_t taken = std::min<std::size_t>(2, states.size() - at);
        const Spots first = packing_.spotsOf(states[at]);
        const Spots second = packing_.spotsOf(states[at + taken - 1]);
        for (int piece = 0; piece < mechanics_.pieces; ++piece) {
            constexpr std::uint64_t kFourTimes = 0x0001000100010001;
            pieces[piece].from = (Shorts)Longs{first[piece] * kFourTimes, second[piece] * kFourTimes};
            pieces[piece].slid = lanesOf(slides(), first[piece], second[piece]);
            pieces[piece].stepped = lanesOf(steps(), first[piece], second[piece]);
        }
        const auto [still, failed, goal] = moveLanes(mechanics_, compass_, pieces.data());
        static_assert(laneValue(MoveResult::moved) == 0);
        const Shorts result = (still & laneValue(MoveResult::still)) |
                              (failed & laneValue(MoveResult::failed)) | (goal & laneValue(MoveResult::goal));
        for (std::size_t lane = 0; lane < 4 * taken; ++lane) {
            results[4 * at + lane] = static_cast<MoveResult>(result[lane]);
        }
        packLanes(pieces.data(), 4 * taken, targets + 4 * at);
    }
}

void MoveTable::packLanes(const LanePiece<Shorts>* pieces, std::size_t lanes, Key* targets) const {
    // For each half of a key, the eight lanes widened to 64 bits.
    std::array<std::array<Longs, 4>, 2> halves{};
    for (int piece = 0; piece < mechanics_.pieces; ++piece) {
        const auto low = (Words)shuffle<0, 8, 1, 9, 2, 10, 3, 11>(pieces[piece].to, Shorts{});
        const auto high = (Words)shuffle<4, 12, 5, 13, 6, 14, 7, 15>(pieces[piece].to, Shorts{});
        const int shift = piece % Packing::kHalf * packing_.spotBits();
        std::array<Longs, 4>& half = halves[piece / Packing::kHalf];
        half[0] |= (Longs)shuffle<0, 4, 1, 5>(low, Words{}) << shift;
        half[1] |= (Longs)shuffle<2, 6, 3, 7>(low, Words{}) << shift;
        half[2] |= (Longs)shuffle<0, 4, 1, 5>(high, Words{}) << shift;
        half[3] |= (Longs)shuffle<2, 6, 3, 7>(high, Words{}) << shift;
    }
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        targets[lane] = packing_.join(halves[0][lane / 2][lane % 2], halves[1][lane / 2][lane % 2]);
    }
}

}  // namespace lockstep::search
