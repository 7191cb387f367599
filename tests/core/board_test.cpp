#include "core/board.hpp"

#include <gtest/gtest.h>

#include "core/problem.hpp"
#include "support/boards.hpp"

namespace lockstep::testing {
namespace {

TEST(Board, RoundTripsThroughText) {
    EXPECT_EQ(toText(puzzleOf("#B.\nOR#").board), "2 3\n#B.\nOR#\n");
}

TEST(Board, RefusesRowsThatAreNotClean) {
    for (const char* rows : {"", "\n", "..\n.", "..\n...", ".x", "ooooooooo"})
        EXPECT_FALSE(boardFromRows(rows)) << rows;
    EXPECT_TRUE(boardFromRows(std::string(64, '.')));
    EXPECT_FALSE(boardFromRows(std::string(65, '.')));
}

TEST(Board, ClampsItsSides) {
    const Board board(0, 100);
    EXPECT_EQ(board.rows(), 1);
    EXPECT_EQ(board.columns(), 64);
}

TEST(Board, ListsRedsFirstAndThenInReadingOrder) {
    const Board board = puzzleOf("BR\nRB").board;
    const std::vector<Piece> expected{{PieceKind::red, cellAt(0, 1)},
                                      {PieceKind::red, cellAt(1, 0)},
                                      {PieceKind::blue, cellAt(0, 0)},
                                      {PieceKind::blue, cellAt(1, 1)}};
    EXPECT_EQ(std::vector(board.pieces().begin(), board.pieces().end()), expected);
}

TEST(Board, PaintingReplacesWhatTheCellHolds) {
    Board board = puzzleOf("R#O").board;
    board.setTerrain(cellAt(0, 0), Terrain::hole);
    EXPECT_TRUE(board.placePiece(cellAt(0, 1), PieceKind::blue));
    board.setTerrain(cellAt(0, 2), Terrain::wall);
    EXPECT_EQ(board, puzzleOf("OB#").board);
    EXPECT_EQ(board.count(Terrain::floor), 1);
}

TEST(Board, RefusesANinthPieceButReplacesAnEighth) {
    Board board = puzzleOf("RRRRRRRR#").board;
    EXPECT_FALSE(board.placePiece(cellAt(0, 8), PieceKind::red));
    EXPECT_TRUE(board.placePiece(cellAt(0, 0), PieceKind::blue));
    EXPECT_EQ(rowsText(board), "BRRRRRRR#\n");
}

TEST(Board, ResizingKeepsTheTopLeft) {
    const Board small = puzzleOf("R##\n.OB\n###").board.resized(2, 2);
    EXPECT_EQ(rowsText(small.resized(3, 3)), "R#.\n.O.\n...\n");
}

TEST(Rules, EachGameNeedsItsPieces) {
    for (const char* rows : {"R", "oo", "PP"}) EXPECT_TRUE(hasEnoughPieces(puzzleOf(rows))) << rows;
    for (const char* rows : {".", "BB", "o", "P"}) EXPECT_FALSE(hasEnoughPieces(puzzleOf(rows))) << rows;
}

TEST(Problem, IdsRoundTrip) {
    for (const Problem problem : kProblems) EXPECT_EQ(parseProblem(nameOf(problem)), problem);
    EXPECT_FALSE(parseProblem("13461"));
}

TEST(Problem, WritesWhatEachJudgeExpects) {
    const Path path = parsePath("RD").value();
    EXPECT_EQ(judgeOutput(Problem::boj13459, 2, path), "1\n");
    EXPECT_EQ(judgeOutput(Problem::boj13459, std::nullopt, {}), "0\n");
    EXPECT_EQ(judgeOutput(Problem::boj13460, 2, path), "2\n");
    EXPECT_EQ(judgeOutput(Problem::boj15644, 2, path), "2\nRD\n");
    EXPECT_EQ(judgeOutput(Problem::boj15644, std::nullopt, {}), "-1\n");
    EXPECT_EQ(judgeInput(Problem::abc339d, puzzleOf("P.\n.P").board), "2\nP.\n.P\n");
}

TEST(Problem, KnowsWhichBoardsItsJudgeCouldGive) {
    const auto valid = [](Problem problem, const char* rows) {
        return !outOfBounds(problem, puzzleOf(rows).board, Language::english);
    };
    EXPECT_TRUE(valid(Problem::boj13460, "#####\n#RBO#\n#####"));
    EXPECT_FALSE(valid(Problem::boj13460, "#####\n#RBO.\n#####"));
    EXPECT_FALSE(valid(Problem::boj13460, "#####\n#RRO#\n#####"));
    EXPECT_TRUE(valid(Problem::boj16197, "oo"));
    EXPECT_FALSE(valid(Problem::boj16197, "ooO"));
    EXPECT_FALSE(valid(Problem::boj16197, "oo..................."));
    EXPECT_TRUE(valid(Problem::abc339d, "P.\n.P"));
    EXPECT_FALSE(valid(Problem::abc339d, "P..\n.P."));
}

}  // namespace
}  // namespace lockstep::testing
