#include "app/keys.hpp"

#include <gtest/gtest.h>

#include "app/editing/changes.hpp"
#include "app/editing/strokes.hpp"
#include "app/navigation.hpp"
#include "support/boards.hpp"

namespace lockstep::app {
namespace {

void putCursorOnBoard(Session& session) {
    update(session, Open{{testing::puzzleOf("R....\n.....\n....O\n")}});
    update(session, Focus{"board"});
    press(session, {"ArrowUp"});
    ASSERT_EQ(session.model.keyCell, cellAt(1, 2));
}

TEST(Keys, SpaceDrawsAtTheBoardsCursor) {
    Session session;
    putCursorOnBoard(session);
    press(session, {"Space"});
    EXPECT_EQ(rowsText(session.board()), "R....\n..#..\n....O\n");
    EXPECT_EQ(session.model.keyCell, cellAt(1, 2));
}

TEST(Keys, SpacePlaysAgainOnceTheMouseHasDrawn) {
    Session session;
    putCursorOnBoard(session);
    update(session, BeginStroke{cellAt(1, 1)});
    update(session, EndStroke{});
    press(session, {"Space"});
    EXPECT_EQ(rowsText(session.board()), "R....\n.#...\n....O\n");
    EXPECT_TRUE(session.model.playback.playing);
}

TEST(Keys, SpacePlaysAgainAfterAMenu) {
    Session session;
    putCursorOnBoard(session);
    update(session, OpenMenu{"size"});
    update(session, OpenMenu{});
    press(session, {"Space"});
    EXPECT_TRUE(session.model.playback.playing);
}

}  // namespace
}  // namespace lockstep::app
