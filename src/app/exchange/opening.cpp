#include "app/exchange/opening.hpp"

#include <charconv>

#include "app/editing/changes.hpp"
#include "app/exchange/listing.hpp"
#include "app/exchange/rule_overrides.hpp"
#include "text/opening.hpp"

namespace lockstep::app {
namespace {

constexpr std::size_t kBoardsPerPage = 48;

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

bool openAddress(Session& session, std::string_view fragment) {
    const DecodedLink decoded = decodeLink(fragment);
    if (decoded.link) {
        update(session, OpenLink{*decoded.link});
    } else {
        const Message cause = describeInBoth(decoded.error);
        refuse(session, {say(Language::english, text::opening::notTheLink, {cause.english}),
                         say(Language::korean, text::opening::notTheLink, {cause.korean})});
    }
    return decoded.link.has_value();
}

Json peekLink(std::string_view fragment) {
    const DecodedLink decoded = decodeLink(fragment);
    if (!decoded.link)
        return Json::object().set("error", decoded.error == LinkError::newer ? "newer" : "damaged");
    const Link& link = *decoded.link;
    return Json::object()
        .set("board", toText(link.puzzle.board))
        .set("game", nameOf(link.puzzle.rules.game))
        .set("problem", link.problem ? Json(nameOf(*link.problem)) : Json());
}

/// Returns the number of boards in the text.
std::size_t openBoards(Session& session, const OpenText& action) {
    const Listing listing = listBoards(action.bytes, 0, 1);
    if (listing.firstError) {
        refuse(session, describeInBoth(*listing.firstError));
    } else if (const auto& board = listing.page.front().board) {
        const Document document = withCurrentRules(session, *board);
        openWithRules(session,
                      {document.puzzle, document.problem, 0, std::string(nameOf(session.model.view))},
                      action.rules);
    }
    return listing.total;
}

/// The same; a link, or a text that is too long, has none.
std::size_t openText(Session& session, const OpenText& action) {
    if (action.bytes.size() > kLargestText) {
        refuse(session, messageOf(text::opening::tooLong));
    } else if (!looksLikeLink(action.bytes)) {
        return openBoards(session, action);
    } else if (const DecodedLink decoded = decodeLink(action.bytes); decoded.link) {
        openWithRules(session, *decoded.link, action.rules);
    } else {
        refuse(session, describeInBoth(decoded.error));
    }
    return 0;
}

}  // namespace

void update(Session& session, const OpenText& action) {
    openText(session, action);
}

void update(Session& session, const OpenLink& action) {
    const Link& link = action.link;
    update(session, Open{{link.puzzle, link.problem}});
    session.model.view = parseView(link.view).value_or(View::layers);
    if (session.model.view != View::layers) session.model.viewOpen = true;
    session.setMode(parseMode(link.mode).value_or(link.depth > 0 ? Mode::inspect : Mode::edit));
    const int depth = std::min(link.depth, session.lastDepth());
    session.model.cursor = {.depth = depth, .reached = depth};
    if (session.searching() && depth < link.depth) session.model.cursor.awaited = link.depth;
    for (LinkPart* part : session.feature<Opening>().linkParts()) part->linkOpened(session, link);
}

std::string fragmentOf(const Document& document) {
    return encodeLink({document.puzzle, document.problem});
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
    if (name == "open-link") return openAddress(session, argument);
    if (name == "peek-link") return peekLink(argument);
    if (name != "load" && name != "paste" && name != "list-boards") return std::nullopt;
    // The text comes last, because it may hold any bytes.
    const std::string_view head = argument.substr(0, argument.find('\0'));
    const std::string_view bytes = argument.substr(std::min(argument.size(), head.size() + 1));
    if (name == "list-boards") {
        std::size_t first = 0;
        std::from_chars(head.data(), head.data() + head.size(), first);
        const bool hasBoards = bytes.size() <= kLargestText && !looksLikeLink(bytes);
        return toJson(hasBoards ? listBoards(bytes, first, kBoardsPerPage) : Listing{},
                      session.model.settings.language);
    }
    // A class must not see the answer of the next board, though a script's `load` always ends in Edit.
    const bool keepsPresenting = name == "paste" && session.model.mode == Mode::present;
    const std::size_t total = openText(session, {bytes, head});
    if (keepsPresenting && session.search() != nullptr) session.setMode(Mode::present);
    return total;
}

}  // namespace lockstep::app
