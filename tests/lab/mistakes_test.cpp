#include <gtest/gtest.h>

#include <map>

#include "core/search.hpp"
#include "lab/cells.hpp"
#include "lab/diagnosis.hpp"
#include "lab/exposing.hpp"
#include "lab/fit.hpp"
#include "lab/predictor.hpp"
#include "lab/suite.hpp"
#include "lab/trace.hpp"

namespace lockstep::lab {
namespace {

Board boardOf(std::string_view rows) {
    return boardFromRows(rows).value();
}

std::string label(Problem problem, const Model& model) {
    return std::string(nameOf(problem)) + ' ' +
           std::string(model.mistake ? nameOf(*model.mistake) : "correct") + ' ' +
           toText(Path(model.order.begin(), model.order.end())) + ' ' + std::to_string(model.habits);
}

/// Every variant under all 24 orders, whether or not the order is meant to matter.
std::vector<Model> everyWrongModel(Problem problem) {
    std::vector<Model> models;
    for (const Mistake mistake : mistakesOf(problem)) {
        for (const Order& order : allOrders()) {
            for (const Model& model : variantsOf(problem, mistake, order)) models.push_back(model);
        }
    }
    return models;
}

/// Thousands of programs type the same few answers, so each dialogue is worked out once.
const Diagnosis& diagnose(Problem problem, const Model& program) {
    static std::map<std::string, Diagnosis> dialogues;
    std::string typed(nameOf(problem));
    const Diagnosis* diagnosis = &dialogues.try_emplace(typed, problem).first->second;
    while (diagnosis->conclusion() == Conclusion::undecided) {
        const std::string printed =
            std::to_string(Predictor(problem, diagnosis->board()).run(program).answer);
        const auto [next, fresh] = dialogues.try_emplace(typed += ' ' + printed, *diagnosis);
        diagnosis = &next->second;
        if (fresh && !next->second.answer(printed)) break;
    }
    return *diagnosis;
}

TEST(Mistakes, IdsRoundTripAndApplyAsListed) {
    for (std::size_t index = 0; index < kMistakeCount; ++index) {
        EXPECT_EQ(parseMistake(nameOf(static_cast<Mistake>(index))), static_cast<Mistake>(index));
    }
    EXPECT_EQ(parseMistake("limit"), std::nullopt);
    EXPECT_EQ(mistakesOf(Problem::boj13460).size(), 14U);
    EXPECT_EQ(mistakesOf(Problem::boj15653).size(), 12U);
    EXPECT_EQ(mistakesOf(Problem::boj16197).size(), 11U);
    EXPECT_EQ(mistakesOf(Problem::abc339d).size(), 6U);
    EXPECT_EQ(allOrders().size(), 24U);
}

TEST(Mistakes, TheCorrectModelAgreesWithTheCoreUnderAnyOrder) {
    for (const Problem problem : kProblems) {
        const Suite suite(problem, 1);
        for (std::size_t index = Suite::size() - 48; index < Suite::size(); ++index) {
            const Puzzle puzzle{suite.at(index).board, rulesOf(problem)};
            const Result result = solve(puzzle);
            const bool solved = result.status == Status::solved;
            const Finding found = Predictor(problem, puzzle.board).run({.order = allOrders()[index % 24]});
            ASSERT_EQ(found.answer, answerFor(problem, solved ? result.answer : std::nullopt));
            ASSERT_EQ(reachesGoal(puzzle, found.path), solved);
        }
    }
}

TEST(Mistakes, ModelsGiveTheKnownWrongAnswers) {
    const auto answer = [](Problem problem, Mistake mistake, std::string_view rows) {
        return Predictor(problem, boardOf(rows)).answer({mistake});
    };
    EXPECT_EQ(answer(Problem::boj16197, Mistake::visitedAimedCells, ".####\n#oo.#\n#..#."), -1);
    EXPECT_EQ(answer(Problem::boj13460, Mistake::bothFallWins, "#####\n#OBR#\n#####"), 1);
    EXPECT_EQ(answer(Problem::boj13460, Mistake::holePassedOver, "######\n#RO.B#\n######"), -1);
    EXPECT_EQ(answer(Problem::boj13459, Mistake::abortOnFailure, "#####\n#BOR#\n#####"), 1);
    EXPECT_EQ(answer(Problem::boj13459, Mistake::abortOnFailure, "#####\n#ROB#\n#####"), 0);
}

TEST(Mistakes, EachHasASmallValidBoardThatExposesIt) {
    for (const Problem problem : kProblems) {
        for (const Mistake mistake : mistakesOf(problem)) {
            const Board board = exposingBoard(problem, mistake);
            EXPECT_EQ(outOfBounds(problem, board, Language::english), std::nullopt);
            EXPECT_LE(board.rows() * board.columns(), 48) << label(problem, {mistake});
            EXPECT_TRUE(Predictor(problem, board).exposes({mistake})) << label(problem, {mistake});
        }
    }
}

TEST(Trace, EveryModelPartsFromTheRightSearchOnItsBoard) {
    for (const Problem problem : kProblems) {
        for (const Model& model : modelsOf(problem)) {
            if (!model.mistake) continue;
            SCOPED_TRACE(label(problem, model));
            const Board board = exposingBoard(problem, model);
            ASSERT_EQ(outOfBounds(problem, board, Language::english), std::nullopt);
            const auto [wrong, right, parting] = compare(problem, board, model);
            ASSERT_NE(wrong.finding.answer, right.finding.answer);
            ASSERT_EQ(right.finding.answer, Predictor(problem, board).rightAnswer());
            ASSERT_TRUE(parting || model.has(checksGoalLate));
        }
    }
}

TEST(Trace, StopsWhereTheWrongMarbleBacksOff) {
    const auto [wrong, right, parting] =
        compare(Problem::boj13460, boardOf("#####\n#.RB#\n#O###\n#####"), {Mistake::wrongMarbleBacksOff});
    ASSERT_EQ(parting, 2U);
    EXPECT_EQ(right.steps[2].direction, Direction::left);
    EXPECT_EQ(right.steps[2].to, (Pair{cellAt(1, 1), cellAt(1, 2)}));
    EXPECT_EQ(wrong.steps[2].to, (Pair{cellAt(1, 2), cellAt(1, 1)}));
    EXPECT_EQ(compare(Problem::boj13460, boardOf("#####\n#ORB#\n#####"), {Mistake::limitOneOver}).parting,
              std::nullopt);
}

TEST(Diagnosis, NamesEveryMistakeUnderEveryOrder) {
    std::map<const Diagnosis*, Board> witnesses;
    for (const Problem problem : kProblems) {
        for (const Model& program : everyWrongModel(problem)) {
            SCOPED_TRACE(label(problem, program));
            const Diagnosis& diagnosis = diagnose(problem, program);
            ASSERT_EQ(diagnosis.conclusion(), Conclusion::named);
            ASSERT_EQ(diagnosis.suspects(), std::vector{*program.mistake});
            ASSERT_LE(diagnosis.history().size(), 12U);
            for (const Exchange& past : diagnosis.history()) {
                ASSERT_EQ(Predictor(problem, past.observation.board).run(diagnosis.model()).answer,
                          past.observation.answer);
            }
            if (!witnesses.contains(&diagnosis)) witnesses[&diagnosis] = diagnosis.witness();
            ASSERT_TRUE(Predictor(problem, witnesses[&diagnosis]).exposes(program));
        }
    }
}

TEST(Diagnosis, ClearsACorrectProgram) {
    for (const Problem problem : kProblems) {
        const Diagnosis& diagnosis = diagnose(problem, {});
        EXPECT_EQ(diagnosis.conclusion(), Conclusion::cleared);
        EXPECT_TRUE(diagnosis.suspects().empty());
        EXPECT_LE(diagnosis.history().size(), 12U);
    }
}

TEST(Diagnosis, SaysWhenNoModelFits) {
    Diagnosis diagnosis(Problem::boj13460);
    ASSERT_TRUE(diagnosis.answer(" 777\n"));
    EXPECT_EQ(diagnosis.conclusion(), Conclusion::noModelFits);
    EXPECT_TRUE(diagnosis.history()[0].wrong);
    EXPECT_FALSE(diagnosis.answer("1"));
}

TEST(Diagnosis, BlamesNoMistakeForAConstantAnswer) {
    for (const Problem problem :
         {Problem::boj13459, Problem::boj13460, Problem::boj15653, Problem::boj16197}) {
        Diagnosis diagnosis(problem);
        while (diagnosis.answer(std::to_string(answerFor(problem, std::nullopt)))) {
        }
        EXPECT_EQ(diagnosis.conclusion(), Conclusion::noModelFits) << nameOf(problem);
    }
}

TEST(Diagnosis, RefusesTextThatIsNoAnswer) {
    Diagnosis diagnosis(Problem::boj15644);
    for (const char* typed : {"", "three", "3.5", "3 XYZ", "3 UD LR", "-", "99999999999"}) {
        EXPECT_FALSE(diagnosis.answer(typed)) << typed;
    }
    EXPECT_TRUE(diagnosis.history().empty());
}

TEST(Diagnosis, DoesNotClearARightNumberWithAWrongPath) {
    Diagnosis diagnosis(Problem::boj15644);
    while (diagnosis.conclusion() == Conclusion::undecided) {
        const Finding right = Predictor(Problem::boj15644, diagnosis.board()).run({});
        ASSERT_TRUE(
            diagnosis.answer(std::to_string(right.answer) + ' ' + std::string(right.path.size(), 'U')));
    }
    EXPECT_EQ(diagnosis.conclusion(), Conclusion::noModelFits);
}

TEST(Diagnosis, TakesCrashesOnOblongBoardsForSwappedSides) {
    Diagnosis diagnosis(Problem::boj16197);
    while (diagnosis.conclusion() == Conclusion::undecided) diagnosis.answerCrashed();
    EXPECT_EQ(diagnosis.conclusion(), Conclusion::noModelFits);

    diagnosis = Diagnosis(Problem::boj16197);
    diagnosis.answerCrashed();
    while (diagnosis.conclusion() == Conclusion::undecided) {
        const Model swapped{Mistake::rowsColumnsSwapped};
        diagnosis.answer(std::to_string(Predictor(Problem::boj16197, diagnosis.board()).answer(swapped)));
    }
    EXPECT_EQ(diagnosis.suspects(), std::vector{Mistake::rowsColumnsSwapped});
}

TEST(Evidence, RanksAMistakeFirstDespiteAStrayAnswer) {
    const Problem problem = Problem::boj13460;
    const Model program{Mistake::visitedOnePiece, allOrders()[17]};
    Evidence evidence(problem);
    EXPECT_TRUE(evidence.ranking().empty());
    for (const Board& board : mistakeBoards(problem)) {
        evidence.add({board, Predictor(problem, board).answer(program)});
    }
    ASSERT_EQ(evidence.ranking().size(), 1U);
    EXPECT_TRUE(evidence.ranking()[0].exact);
    evidence.add({boardOf("#####\n#ORB#\n#####"), 5});
    EXPECT_EQ(evidence.ranking().at(0).model.mistake, program.mistake);
    EXPECT_FALSE(evidence.ranking().at(0).exact);
}

}  // namespace
}  // namespace lockstep::lab
