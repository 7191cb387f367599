#include "app/exchange/opening.hpp"

#include "app/editing/changes.hpp"
#include "app/exchange/rule_overrides.hpp"
#include "core/reader.hpp"
#include "text/opening.hpp"

namespace lockstep::app {
namespace {

void refuse(Session& session, Message message) {
    session.model.notice = Notice{std::move(message), true};
}

template <class Error>
Message describeInBoth(const Error& error) {
    return {describe(error, Language::english), describe(error, Language::korean)};
}

Document withCurrentRules(const Session& session, const Board& board) {
    const Document& current = session.model.document;
    const Game game = gameOf(board).value_or(current.puzzle.rules.game);
    if (game == current.puzzle.rules.game) return {{board, current.puzzle.rules}, current.problem};
    return {{board, defaultRules(game)}};
}

void openWithRules(Session& session, Link link, std::string_view rules) {
    Document document{link.puzzle, link.problem};
    if (auto error = overrideRules(document, rules)) return refuse(session, std::move(*error));
    link.puzzle = document.puzzle;
    link.problem = document.problem;
    update(session, OpenLink{link});
}

}  // namespace

void update(Session& session, const OpenText& action) {
    if (action.bytes.size() > kLargestText) return refuse(session, messageOf(text::opening::tooLong));
    if (looksLikeLink(action.bytes)) {
        const DecodedLink decoded = decodeLink(action.bytes);
        if (!decoded.link) return refuse(session, describeInBoth(decoded.error));
        return openWithRules(session, *decoded.link, action.rules);
    }
    const ReadEntry first = readBoards(action.bytes).front();
    if (!first.board) return refuse(session, describeInBoth(first.error));
    const Document document = withCurrentRules(session, *first.board);
    openWithRules(session, {document.puzzle, document.problem, 0, std::string(nameOf(session.model.view))},
                  action.rules);
}

void update(Session& session, const OpenLink& action) {
    const Link& link = action.link;
    update(session, Open{{link.puzzle, link.problem}});
    session.model.view = parseView(link.view).value_or(View::layers);
    session.setMode(parseMode(link.mode).value_or(link.depth > 0 ? Mode::inspect : Mode::edit));
    const int depth = std::min(link.depth, session.lastDepth());
    session.model.cursor = {.depth = depth, .reached = depth};
    if (session.searching() && depth < link.depth) session.model.cursor.awaited = link.depth;
    for (LinkPart* part : session.feature<Opening>().linkParts()) part->linkOpened(session, link);
}

Link linkOf(const Session& session) {
    const Model& model = session.model;
    Link link{.puzzle = session.puzzle(),
              .problem = model.document.problem,
              .depth = model.cursor.awaited.value_or(model.cursor.depth),
              .view = std::string(model.view == View::layers ? "" : nameOf(model.view)),
              .mode = std::string(model.mode == Mode::edit ? "" : nameOf(model.mode))};
    for (const LinkPart* part : session.feature<Opening>().linkParts()) part->addToLink(session, link);
    return link;
}

std::optional<Json> Opening::command(Session& session, std::string_view name, std::string_view argument) {
    if (name != "load") return std::nullopt;
    // The rules come first and end at a NUL, because the text may hold any bytes.
    const std::size_t split = argument.find('\0');
    update(session, OpenText{argument.substr(split + 1), argument.substr(0, split)});
    return Json();
}

}  // namespace lockstep::app
