#include <gtest/gtest.h>

#include <set>
#include <utility>

#include "core/search.hpp"
#include "lab/cells.hpp"
#include "lab/generator.hpp"
#include "lab/shrink.hpp"
#include "lab/suite.hpp"

namespace lockstep::lab {
namespace {

Generator finished(const GenerateRequest& request, std::size_t slice = 1'000'000) {
    Generator generator(request);
    while (!generator.advance(slice)) {
    }
    return generator;
}

int optimum(const Board& board, const Rules& rules) {
    return static_cast<int>(solve({board, rules}).path.value_or(Path{}).size());
}

std::string textOf(const Generator& generator) {
    std::string text;
    for (const Generated& made : generator.boards()) text += toText(made.board);
    return text;
}

void expectExactAndDistinct(const GenerateRequest& request) {
    const Generator generator = finished(request);
    std::set<std::string> texts;
    for (const Generated& made : generator.boards()) {
        texts.insert(toText(made.board));
        EXPECT_EQ(optimum(made.board, request.rules), request.moves) << toText(made.board);
        EXPECT_EQ(made.board.rows(), request.rows);
        EXPECT_EQ(made.board.columns(), request.columns);
        if (request.rules.game != Game::marbles) continue;
        EXPECT_EQ(outOfBounds(Problem::boj13460, made.board, Language::english), std::nullopt);
    }
    EXPECT_EQ(texts.size(), request.count);
}

TEST(Generator, MakesExactBoardsForEveryGameAndSwitch) {
    for (const Game game : kGames) {
        for (int switches = 0; switches < 8; ++switches) {
            const Rules rules{game, Motion(switches & 1), Edge(switches >> 1 & 1), Contact(switches >> 2), 3};
            SCOPED_TRACE(std::string(nameOf(game)) + std::to_string(switches));
            const GenerateRequest request{rules, 7, 9, 6, 3, 1, 100'000};
            if (game == Game::meet && rules.contact == Contact::block) {
                EXPECT_EQ(obstacleTo(request), Obstacle::playersBlock);
            } else {
                expectExactAndDistinct(request);
            }
        }
    }
}

TEST(Generator, MakesLongBoardsAndLargeOnes) {
    expectExactAndDistinct({defaultRules(Game::marbles), 10, 10, 20, 20, 1, 200'000});
    expectExactAndDistinct({defaultRules(Game::coins), 20, 20, 15, 20, 1, 200'000});
    expectExactAndDistinct({defaultRules(Game::meet), 64, 64, 5, 2, 1, 200'000});
}

TEST(Generator, DependsOnTheSeedAndNotOnSlicing) {
    for (const auto& [game, side, steps] : {std::tuple{Game::marbles, 10, 3'000}, {Game::meet, 40, 5}}) {
        GenerateRequest request{defaultRules(game), side, side, std::nullopt, 3, 7, steps};
        const std::string whole = textOf(finished(request));
        EXPECT_EQ(textOf(finished(request, 777)), whole);
        request.seed = 8;
        EXPECT_NE(textOf(finished(request)), whole);
    }
}

TEST(Generator, KeepsTheHardestFirst) {
    const Generator generator = finished({defaultRules(Game::marbles), 10, 10, std::nullopt, 4, 1, 30'000});
    EXPECT_EQ(generator.steps(), 30'000U);
    ASSERT_EQ(generator.boards().size(), 4U);
    EXPECT_GE(generator.best()->moves, 40);
    EXPECT_EQ(generator.boards()[0].moves, generator.best()->moves);
    int previous = generator.best()->moves;
    for (const Generated& made : generator.boards()) {
        EXPECT_EQ(optimum(made.board, generator.request().rules), made.moves);
        EXPECT_LE(made.moves, std::exchange(previous, made.moves));
    }
}

TEST(Generator, ReportsTheNearestFigureForAnImpossibleRequest) {
    const Generator generator = finished({defaultRules(Game::marbles), 3, 5, 9, 1, 1, 500});
    EXPECT_TRUE(generator.boards().empty());
    EXPECT_EQ(generator.best().value().moves, 1);
    EXPECT_EQ(finished({defaultRules(Game::coins), 1, 2, 1, 5, 1, 500}).boards().size(), 1U);

    const GenerateRequest cramped{defaultRules(Game::marbles), 3, 4, 1};
    EXPECT_EQ(obstacleTo(cramped), Obstacle::noRoom);
    EXPECT_TRUE(Generator(cramped).finished());
}

TEST(Shrink, ReachesTheSmallestFailingBoardThroughValidOnes) {
    for (const Problem problem : kProblems) {
        const Suite suite(problem, 1);
        const Board small =
            shrink(problem, suite.at(suite.requiredCount() - 1).board, [&](const Board& board) {
                EXPECT_EQ(outOfBounds(problem, board, Language::english), std::nullopt);
                return board.rows() >= 6 && board.columns() >= 4 ? Trial::fails : Trial::passes;
            });
        EXPECT_EQ(small.rows(), 6);
        EXPECT_EQ(small.columns(), problem == Problem::abc339d ? 6 : 4);
        EXPECT_EQ(small.count(Terrain::wall), rulesOf(problem).game == Game::marbles ? 16 : 0);
    }
}

TEST(Shrink, StopsWhenOutOfTime) {
    const Board board = boardFromRows("o..#\n.#.o\n....").value();
    int trials = 0;
    EXPECT_EQ(shrink(Problem::boj16197, board,
                     [&](const Board&) {
                         ++trials;
                         return Trial::outOfTime;
                     }),
              board);
    EXPECT_EQ(trials, 1);
}

TEST(Suite, IsValidBoundedAndAimed) {
    for (const Problem problem : {Problem::boj13460, Problem::boj16197, Problem::abc339d}) {
        const Suite suite(problem, 2);
        const int largest = sideBoundsOf(problem).largest;
        std::multiset<int> lengths;
        int largestRequired = 0;
        for (std::size_t index = 0; index < Suite::size(); ++index) {
            const Board board = suite.at(index).board;
            ASSERT_EQ(outOfBounds(problem, board, Language::english), std::nullopt) << toText(board);
            const Result result = solve({board, rulesOf(problem)}, {.explore = true});
            std::uint64_t states = 0;
            for (const std::uint64_t layer : result.layers) states += layer;
            ASSERT_LE(states, kMostSuiteStates / 2) << toText(board);
            lengths.insert(static_cast<int>(result.path.value_or(Path{}).size()));
            const bool full = board.rows() == largest && board.columns() == largest;
            largestRequired += full && index < suite.requiredCount() ? 1 : 0;
        }
        EXPECT_GE(largestRequired, 4);
        for (int moves = 9; moves <= 12; ++moves) EXPECT_GE(lengths.count(moves), 10U) << moves;
        EXPECT_EQ(suite.at(400).board, Suite(problem, 2).at(400).board);
        EXPECT_NE(suite.at(400).board, Suite(problem, 3).at(400).board);
    }
}

}  // namespace
}  // namespace lockstep::lab
