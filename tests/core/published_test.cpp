#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/problem.hpp"
#include "core/quick_solver.hpp"

namespace lockstep::testing {
namespace {

/// Tilt has no judge of its own: it is marbles with no limit, as 15653 is.
Problem problemOf(const std::string& id) {
    return id == "tilt" ? Problem::boj15653 : parseProblem(id).value();
}

/// A published path is one of perhaps many, so it is replayed rather than compared.
void checkPublished(Problem problem, const std::string& input, const std::string& expected) {
    const Puzzle puzzle{boardFromRows(input.substr(input.find('\n') + 1)).value(), rulesOf(problem)};
    std::string answer;
    std::string letters;
    std::istringstream(expected) >> answer >> letters;
    if (!letters.empty()) {
        EXPECT_TRUE(reachesGoal(puzzle, parsePath(letters).value()));
    }

    const Result result = solve(puzzle);
    const QuickAnswer quick = QuickSolver().solve(puzzle, {.maxMoves = puzzle.rules.limit, .wantPath = true});
    EXPECT_EQ(quick.moves.value_or(-1), result.answer);
    const std::string output = judgeOutput(problem, quick.moves, quick.path);
    EXPECT_EQ(output.substr(0, output.find('\n')), answer);
    if (!quick.moves) return;
    EXPECT_EQ(quick.path, result.path);
    EXPECT_TRUE(reachesGoal(puzzle, quick.path));
}

TEST(Published, EveryBoardGivesItsPublishedAnswer) {
    std::ifstream file("../shared/cases/published.jsonl");
    if (!file) GTEST_SKIP() << "../shared/cases/published.jsonl is absent";
    int boards = 0;
    for (std::string line; std::getline(file, line); ++boards) {
        const nlohmann::json entry = nlohmann::json::parse(line);
        SCOPED_TRACE(entry.at("id").get<std::string>());
        checkPublished(problemOf(entry.at("problem")), entry.at("input"), entry.at("expected"));
    }
    EXPECT_GT(boards, 0);
}

}  // namespace
}  // namespace lockstep::testing
