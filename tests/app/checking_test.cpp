#include <gtest/gtest.h>

#include "app/checking/comparing.hpp"
#include "app/checking/trace_scene.hpp"
#include "app/commands.hpp"
#include "app/exchange/opening.hpp"
#include "app/keys.hpp"
#include "lab/generator.hpp"
#include "sessions.hpp"

namespace lockstep::app {
namespace {

std::string ask(Session& session, std::string_view name, std::string_view argument = {}) {
    return command(session, name, argument).value_or(Json()).text();
}

TEST(Gallery, OpensEveryMistakeWhereTheSearchesPartAndSurvivesALink) {
    Session session;
    Session visitor;
    for (const Problem problem : kProblems) {
        ask(session, "check-start", nameOf(problem));
        for (const lab::Mistake mistake : lab::mistakesOf(problem)) {
            SCOPED_TRACE(std::string(nameOf(problem)) + " " + std::string(nameOf(mistake)));
            ask(session, "check-example", nameOf(mistake));
            const Comparing::Shown* shown = session.feature<Comparing>().shown();
            ASSERT_NE(shown, nullptr);
            const lab::Comparison& both = shown->comparison;
            EXPECT_EQ(shown->step, both.parting);
            EXPECT_NE(both.wrong.finding.answer, both.right.finding.answer);
            Scene scene(session.puzzle(), session.palette());
            addTraceStep(scene, {{}, 30}, both.wrong, shown->step, 1);
            EXPECT_FALSE(scene.sprites.empty());

            update(visitor, OpenText{encodeLink(linkOf(session))});
            const Comparing::Shown* linked = visitor.feature<Comparing>().shown();
            ASSERT_NE(linked, nullptr);
            EXPECT_EQ(linked->comparison.wrong.steps, both.wrong.steps);
        }
    }
}

TEST(Gallery, LeavingAndUndoingBringsTheUsersBoardBack) {
    Session session;
    const Document own = session.model.document;
    ask(session, "check-example", "marbles-overlap");
    EXPECT_EQ(session.model.mode, Mode::check);
    press(session, {"Escape"});
    update(session, Undo{});
    EXPECT_EQ(session.model.document, own);
    EXPECT_EQ(session.feature<Comparing>().shown(), nullptr);
}

TEST(Gallery, ALinkWithAMistakeOfAnotherGameOpensItsBoardWithAnError) {
    Session session;
    update(session, OpenLink{{session.puzzle(), Problem::boj13460, 0, "", "check", "rows-columns-swapped"}});
    EXPECT_EQ(session.model.mode, Mode::edit);
    EXPECT_TRUE(session.model.notice.value_or(Notice{}).isError);
}

TEST(Questions, TextThatIsNoAnswerChangesNothingAndAnAnswerCanBeTakenBack) {
    Session session;
    const std::string first = ask(session, "check-open");
    EXPECT_NE(ask(session, "check-answer", "three").find("\"understood\":false"), std::string::npos);
    EXPECT_NE(ask(session, "check-answer", "-1"), first);
    EXPECT_EQ(ask(session, "check-back"), first);
}

TEST(Generating, GivesTheGeneratorsBoardsAndStopsWhenAsked) {
    Session session;
    ask(session, "generate-start", "coins 6 7 5 3 42");
    testing::finishWork(session);
    lab::Generator generator({defaultRules(Game::coins), 6, 7, 5, 3, 42});
    while (!generator.advance(1'000'000)) {
    }
    ask(session, "generate-open", "2");
    EXPECT_EQ(session.board(), generator.boards().at(2).board);
    EXPECT_EQ(session.result()->answer, 5);

    testing::finishWork(session);
    ask(session, "generate-start", "marbles 10 10 0 1 1");
    EXPECT_TRUE(session.work());
    ask(session, "generate-stop");
    EXPECT_FALSE(session.work());
}

}  // namespace
}  // namespace lockstep::app
