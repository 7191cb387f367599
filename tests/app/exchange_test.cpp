#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "app/commands.hpp"
#include "app/editing/changes.hpp"
#include "app/exchange/keeping.hpp"
#include "app/exchange/opening.hpp"
#include "app/exchange/pictures.hpp"
#include "app/navigation.hpp"
#include "app/stepping/stepping.hpp"
#include "app/summary.hpp"

namespace lockstep::app {
namespace {

using namespace std::string_literals;

constexpr const char* kCoins = "3 5\n.####\n#oo.#\n#..#.\n";
constexpr const char* kMarbles = "3 5\n#####\n#R.O#\n#####\n";
constexpr const char* kRagged = "3 5\n#####\n#R.O\n#####\n";
/// Its layers are wide enough to be drawn as heat maps.
constexpr const char* kWide =
    "7 9\nP........\n..#...#..\n.........\n.#..P..#.\n.........\n..#...#..\n........P\n";

nlohmann::json ask(Session& session, std::string_view name, std::string_view argument = "") {
    return nlohmann::json::parse(command(session, name, argument).value_or(Json("unknown")).text());
}

void open(Session& session, std::string_view text, std::string_view rules = "") {
    update(session, OpenText{text, rules});
    while (session.work()) {
    }
}

std::string errorOf(const Session& session) {
    const auto& notice = session.model.notice;
    return notice && notice->isError ? notice->message.english : "";
}

nlohmann::json nextPicture(Session& session) {
    nlohmann::json caption;
    while (caption.is_null()) caption = ask(session, "next-picture");
    return caption;
}

TEST(Opening, ADamagedBoardAnywhereInATextKeepsTheCurrentOne) {
    Session session;
    const Document before = session.model.document;
    open(session, kCoins + "\n"s + kRagged);
    EXPECT_EQ(session.model.document, before);
    EXPECT_NE(errorOf(session).find("ine 8"), std::string::npos) << errorOf(session);
}

TEST(Opening, TakesABoardWithTooFewPiecesAsAnUnfinishedDrawing) {
    Session session;
    for (const char* text : {"1 3\no..\n", "1 3\nP..\n", "1 3\nB.O\n", "1 3\n#..\n"}) {
        open(session, text);
        EXPECT_EQ(toText(session.board()), text);
        EXPECT_NE(answerSummary(session).detail.find("needs"), std::string::npos) << text;
    }
}

TEST(Opening, APasteStaysInPresentWithTheAnswerHiddenAndALoadLeavesIt) {
    Session session;
    session.setMode(Mode::present);
    ask(session, "paste", "\0"s + kCoins);
    EXPECT_EQ(toText(session.board()), kCoins);
    EXPECT_EQ(session.model.mode, Mode::present);
    EXPECT_TRUE(session.hidesAnswer());
    ask(session, "load", "\0"s + kMarbles);
    EXPECT_EQ(session.model.mode, Mode::edit);
}

TEST(Opening, ASmallBoardHasItsResultAsSoonAsItIsLoaded) {
    Session session;
    ask(session, "load",
        "\0#######\n#.....#\n#O#.B.#\n#...###\n###...#\n#....##\n#R##..#\n#.#...#\n#######\n"s);
    EXPECT_EQ(session.board().rows(), 9);
    EXPECT_NE(session.result(), nullptr);
}

TEST(Opening, KeepsTheRulesOnlyWithinAGameAndCanBeUndone) {
    Session session;
    open(session, kCoins, "limit=3\n");
    open(session, "1 3\noo.\n");
    EXPECT_EQ(session.puzzle().rules.limit, 3);
    open(session, kMarbles);
    EXPECT_EQ(session.puzzle().rules, defaultRules(Game::marbles));
    update(session, Undo{});
    EXPECT_EQ(toText(session.board()), "1 3\noo.\n");
}

TEST(Opening, ReadsAMegabyteAndNoMore) {
    Session session;
    std::string text = kCoins;
    text.resize(kLargestText + 1, '\n');
    open(session, text);
    EXPECT_NE(errorOf(session).find("1 MB"), std::string::npos);
    text.pop_back();
    open(session, text);
    EXPECT_EQ(toText(session.board()), kCoins);
}

TEST(Opening, ListsManyBoardsAPageAtATimeWithTheDamagedCounted) {
    Session session;
    std::string text;
    for (int board = 0; board < 100; ++board) text += (board == 97 ? kRagged : kCoins) + "\n"s;
    const auto listing = ask(session, "list-boards", "96\0"s + text);
    EXPECT_EQ(listing["total"], 100);
    EXPECT_EQ(listing["damaged"], 1);
    ASSERT_EQ(listing["page"].size(), 4U);
    EXPECT_EQ(listing["page"][0]["board"], kCoins);
    EXPECT_EQ(listing["page"][1]["error"]["line"], 97 * 5 + 3);
}

TEST(Opening, ALinkBringsBackThePlaceAndNoCutOfItOpens) {
    Session sender;
    open(sender, kCoins, "problem=16197\n");
    update(sender, GoToDepth{2});
    update(sender, ShowView{View::table});
    const std::string fragment = ask(sender, "address")["fragment"];

    Session receiver;
    const Document before = receiver.model.document;
    for (std::size_t length = 1; length < fragment.size(); ++length) {
        EXPECT_EQ(ask(receiver, "open-link", fragment.substr(0, length)), false);
        EXPECT_NE(errorOf(receiver), "");
        EXPECT_EQ(receiver.model.document, before);
    }
    EXPECT_EQ(ask(receiver, "open-link", fragment), true);
    EXPECT_EQ(linkOf(receiver), linkOf(sender));
    EXPECT_EQ(receiver.model.cursor.depth, 2);
}

TEST(Keeping, RestoresTheBoardWithItsLastUndoSteps) {
    Session before;
    for (int limit = 1; limit <= 15; ++limit) open(before, kCoins, "limit=" + std::to_string(limit));
    std::string lines;
    for (const std::string link : ask(before, "work")) lines += link + "\n";

    Session after;
    EXPECT_EQ(ask(after, "restore-work", lines + "#v1-cut"), false);
    EXPECT_FALSE(after.model.history.canUndo());
    EXPECT_EQ(ask(after, "restore-work", lines), true);
    EXPECT_EQ(after.model.document, before.model.document);
    while (after.model.history.canUndo()) update(after, Undo{});
    EXPECT_EQ(after.puzzle().rules.limit, 15 - static_cast<int>(Keeping::kUndoStepsKept));
}

TEST(Embedding, NeverLeavesInspect) {
    Session session;
    ask(session, "embed");
    open(session, kCoins);
    update(session, GoToDepth{2});
    for (const char* key : {"KeyE", "Digit1"}) ask(session, "key", key);
    EXPECT_EQ(session.model.cursor.depth, 2);
    update(session, SetMode{Mode::present});
    EXPECT_EQ(session.model.mode, Mode::inspect);
}

TEST(Storyboard, RunsFromTheStartToTheEndWithinItsBudget) {
    for (const int last : {0, 1, 7, 24, 79, 80, 239, 240, 241, 5000}) {
        const std::vector<Shot> shots = storyboard(last);
        EXPECT_LE(shots.size(), static_cast<std::size_t>(kMostShots)) << last;
        EXPECT_EQ(shots.front().depth, 0);
        EXPECT_EQ(shots.back().depth, last);
        EXPECT_TRUE(std::ranges::is_sorted(shots, {}, &Shot::depth));
        EXPECT_EQ(std::ranges::count(shots, 1.F, &Shot::progress), std::min(last + 1, kMostShots)) << last;
    }
}

TEST(Pictures, ShowEveryDepthAndLeaveTheCursorAlone) {
    Session session;
    open(session, kWide);
    update(session, GoToDepth{3});
    const Link place = linkOf(session);
    const int count = ask(session, "begin-pictures", "search")["count"];
    for (const Shot& shot : storyboard(session.lastDepth())) {
        EXPECT_EQ(nextPicture(session)["depth"]["headline"], "Depth " + std::to_string(shot.depth));
        EXPECT_FALSE(session.feature<Pictures>().scene()->sprites.empty());
        EXPECT_EQ(linkOf(session), place);
        // As the page's own loop would between two pictures.
        session.work();
    }
    EXPECT_EQ(count, storyboard(session.lastDepth()).size());
    EXPECT_EQ(nextPicture(session), false);
}

TEST(Pictures, StopWhenTheBoardChangesAndNeedAPathToShowOne) {
    Session session;
    ask(session, "begin-pictures", "path");
    EXPECT_TRUE(nextPicture(session).is_object());
    open(session, "1 3\nR#O\n");
    EXPECT_EQ(nextPicture(session), false);
    EXPECT_TRUE(ask(session, "begin-pictures", "path").is_null());
}

}  // namespace
}  // namespace lockstep::app
