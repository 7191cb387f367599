#include "app/exchange/keeping.hpp"

#include "app/editing/changes.hpp"
#include "app/exchange/opening.hpp"
#include "app/split.hpp"

namespace lockstep::app {
namespace {

Json workOf(const Model& model) {
    History history = model.history;
    std::vector<Document> newestFirst{model.document};
    while (history.canUndo() && newestFirst.size() <= Keeping::kUndoStepsKept)
        newestFirst.push_back(history.undo(newestFirst.back()));
    Json links = Json::array();
    for (auto document = newestFirst.rbegin(); document != newestFirst.rend(); ++document)
        links.add(fragmentOf(*document));
    return links;
}

/// Changes nothing unless every link can be read.
bool restoreWork(Session& session, std::string_view lines) {
    History history;
    std::optional<Document> last;
    while (!lines.empty()) {
        const std::string_view line = takeUntil(lines, '\n');
        const DecodedLink decoded = decodeLink(line);
        if (!decoded.link) return false;
        if (last) history.record(*last);
        last = Document{decoded.link->puzzle, decoded.link->problem};
    }
    if (!last) return false;
    update(session, Open{*last});
    session.model.history = std::move(history);
    return true;
}

}  // namespace

std::optional<Json> Keeping::command(Session& session, std::string_view name, std::string_view argument) {
    if (name == "address") return address(session);
    if (name == "work") return workOf(session.model);
    if (name == "restore-work") return restoreWork(session, argument);
    return std::nullopt;
}

void Keeping::report(const Session& session, Json& state) const {
    state.set("link", encodeLink(linkOf(session)));
}

Json Keeping::address(const Session& session) {
    if (Link link = linkOf(session); link != encoded_) {
        fragment_ = encodeLink(link);
        encoded_ = std::move(link);
    }
    return Json::object()
        .set("fragment", fragment_)
        .set("revision", session.revision())
        .set("inFlux", session.model.stroke.has_value() || session.model.playback.playing);
}

}  // namespace lockstep::app
