#include "small_search.hpp"

#include <algorithm>

namespace lockstep::search {

bool SmallSearch::suits(const Puzzle& puzzle, const QuickOptions& options) {
    return puzzle.board.pieces().size() == 2 && SmallBoard::fits(puzzle.board) &&
           options.stateBudget >= kMostStates && options.memoryBudget >= sizeof(SmallSearch);
}

[[gnu::always_inline]] inline SmallSearch::Moves SmallSearch::movesFrom(Mechanics mechanics,
                                                                        Pair pair) const {
    std::array pieces{board_.pieceAt(pair & 0xFFU), board_.pieceAt(pair >> 8U)};
    const Bytes goals = moveLanes(mechanics, SmallBoard::kCompass, pieces.data()).goal;
    const Bytes targets =
        shuffle<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(pieces[0].to, pieces[1].to);
    return {((Longs)targets)[0], ((Words)goals)[0]};
}

/// One loop for all the layers, since their ends come too often and too irregularly to branch on.
[[gnu::always_inline]] inline SmallSearch::Ending SmallSearch::run(Mechanics mechanics, int maxMoves) {
    const std::uint8_t mark = mark_;
    std::size_t head = 0;
    std::size_t tail = 1;
    std::size_t layerEnd = 1;
    int depth = 0;
    while (head < tail && depth < maxMoves) {
        const Moves moves = movesFrom(mechanics, queue_[head]);
        if (moves.goals != 0) return {head, tail, depth, moves.goals};
#pragma GCC unroll 4
        for (int lane = 0; lane < 4; ++lane) {
            const auto target = static_cast<Pair>(moves.targets >> 16 * lane);
            queue_[tail] = target;
            tail += marks_[target] != mark ? 1 : 0;
            marks_[target] = mark;
        }
        found_[head++] = static_cast<std::uint16_t>(tail);
        const std::size_t closes = head == layerEnd ? 1 : 0;
        depth += static_cast<int>(closes);
        layerEnd += (tail - layerEnd) & (0 - closes);
    }
    return {head, tail, depth, 0};
}

Path SmallSearch::pathOf(Mechanics mechanics, const Ending& ending) const {
    Path path(ending.depth + 1);
    path.back() = kDirections[std::countr_zero(ending.goals) / 8];
    std::size_t place = ending.place;
    for (int depth = ending.depth - 1; depth >= 0; --depth) {
        const Pair target = queue_[place];
        place = std::upper_bound(found_.begin(), found_.begin() + place, place) - found_.begin();
        const std::uint64_t targets = movesFrom(mechanics, queue_[place]).targets;
        int lane = 0;
        while (static_cast<Pair>(targets >> 16 * lane) != target) ++lane;
        path[depth] = kDirections[lane];
    }
    return path;
}

QuickAnswer SmallSearch::solve(const Puzzle& puzzle, const QuickOptions& options) {
    const std::span<const Piece> pieces = puzzle.board.pieces();
    const Rules& rules = puzzle.rules;
    const Mechanics mechanics{rules.game, rules.motion, rules.contact, 2,
                              pieces[1].kind == PieceKind::blue ? 1 : 2};
    board_.build(puzzle, mechanics);
    if (mark_ == 0 || mark_ == 0xFF) {
        marks_.fill(0);
        mark_ = 0;
    }
    queue_[0] =
        static_cast<Pair>(SmallBoard::spotOf(pieces[0].cell) | SmallBoard::spotOf(pieces[1].cell) << 8U);
    // Moves that end the game lead to pair 0.
    marks_[0] = marks_[queue_[0]] = ++mark_;

    const int maxMoves = options.maxMoves.value_or(std::numeric_limits<int>::max());
    const Ending ending = mechanics == kRedAndBlue ? run(kRedAndBlue, maxMoves) : run(mechanics, maxMoves);
    QuickAnswer answer{.states = ending.states};
    if (ending.goals == 0) return answer;
    answer.moves = ending.depth + 1;
    if (options.wantPath) answer.path = pathOf(mechanics, ending);
    return answer;
}

}  // namespace lockstep::search
