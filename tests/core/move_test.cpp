#include "core/move.hpp"

#include <gtest/gtest.h>

#include "support/boards.hpp"

namespace lockstep::testing {
namespace {

Move moveRight(const Puzzle& puzzle) {
    return applyMove(puzzle, startOf(puzzle.board), Direction::right);
}

/// Each piece's column after a move to the right, or -1 if it fell.
std::vector<int> columnsAfter(const Puzzle& puzzle) {
    const Move move = moveRight(puzzle);
    std::vector<int> columns;
    for (std::size_t piece = 0; piece < puzzle.board.pieces().size(); ++piece) {
        columns.push_back(move.to[piece] == kNowhere ? -1 : columnOf(move.to[piece]));
    }
    return columns;
}

TEST(Move, TheFurthestPieceGoesFirstAndBlocksTheNext) {
    const Puzzle puzzle = puzzleOf("R.B..#.");
    EXPECT_EQ(columnsAfter(puzzle), (std::vector{3, 4}));
    const Move move = moveRight(puzzle);
    EXPECT_EQ(move.travel[0].distance, 3);
    EXPECT_EQ(move.travel[0].stop, Stop::piece);
    EXPECT_EQ(move.travel[1].stop, Stop::wall);
}

TEST(Move, EachSwitchChangesWherePiecesEnd) {
    Puzzle puzzle = puzzleOf("R..RB");
    EXPECT_EQ(columnsAfter(puzzle), (std::vector{2, 3, 4}));
    puzzle.rules.motion = Motion::step;
    EXPECT_EQ(columnsAfter(puzzle), (std::vector{1, 3, 4}));
    puzzle.rules.contact = Contact::overlap;
    EXPECT_EQ(columnsAfter(puzzle), (std::vector{1, 4, 4}));
    puzzle.rules.edge = Edge::fall;
    EXPECT_EQ(columnsAfter(puzzle), (std::vector{1, 4, -1}));
}

TEST(Move, IsJudgedOnceAllPiecesHaveMoved) {
    const std::pair<const char*, MoveResult> cases[]{
        {"R.OB.", MoveResult::goal}, {"BR.O", MoveResult::failed}, {"RB.O", MoveResult::failed},
        {"R#RO", MoveResult::moved}, {"RRO", MoveResult::goal},    {".RB", MoveResult::still},
        {"o.o", MoveResult::goal},   {"o\no", MoveResult::failed}, {"oo#", MoveResult::moved},
        {"PP", MoveResult::goal},    {"PPP", MoveResult::moved},   {"PPO", MoveResult::failed}};
    for (const auto& [rows, result] : cases) EXPECT_EQ(moveRight(puzzleOf(rows)).result, result) << rows;
}

TEST(Move, CoinsOnOneCellEachCountWhenTheyFall) {
    const Puzzle puzzle = puzzleOf("oo#");
    EXPECT_EQ(applyMove(puzzle, moveRight(puzzle).to, Direction::up).result, MoveResult::failed);
}

TEST(Move, AFallCountsTheHoleOrTheCellBeyondTheEdge) {
    EXPECT_EQ(moveRight(puzzleOf("R.O")).travel[0].distance, 2);
    EXPECT_EQ(moveRight(puzzleOf("R.O")).travel[0].stop, Stop::fellInHole);
    EXPECT_EQ(moveRight(puzzleOf("o.o")).travel[1].distance, 1);
    EXPECT_EQ(moveRight(puzzleOf("o.o")).travel[1].stop, Stop::fellOffEdge);
}

TEST(Move, CanonicalSortsOnlyPiecesOfOneKind) {
    const State state = canonical(puzzleOf("RRBB").board, {kNowhere, 3, 2, 1});
    EXPECT_EQ(state, (State{3, kNowhere, 1, 2}));
}

TEST(Move, APathReachesTheGoalOnlyOnItsLastMove) {
    const Puzzle puzzle = puzzleOf("R.\n#O");
    EXPECT_TRUE(reachesGoal(puzzle, parsePath("RD").value()));
    for (const char* path : {"", "R", "RDD"})
        EXPECT_FALSE(reachesGoal(puzzle, parsePath(path).value())) << path;
}

}  // namespace
}  // namespace lockstep::testing
