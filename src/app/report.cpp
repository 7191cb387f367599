#include "app/report.hpp"

#include "app/summary.hpp"

namespace lockstep::app {
namespace {

Json reportRules(const Document& document) {
    const Rules& rules = document.puzzle.rules;
    return Json::object()
        .set("game", nameOf(rules.game))
        .set("problem", document.problem ? Json(nameOf(*document.problem)) : Json())
        .set("motion", nameOf(rules.motion))
        .set("edge", nameOf(rules.edge))
        .set("contact", nameOf(rules.contact))
        .set("limit", rules.limit);
}

Json reportOutcomes(const OutcomeCounts& counts) {
    Json outcomes = Json::object();
    for (const Outcome outcome : kOutcomes) outcomes.set(nameOf(outcome), counts[outcome]);
    return outcomes;
}

Json reportSelection(const Session& session) {
    const auto selected = session.selection();
    if (!selected) return {};
    const State state = session.search()->state(*selected);
    Json cells = Json::array();
    for (std::size_t slot = 0; slot < session.board().pieces().size(); ++slot) {
        cells.add(state[slot] == kNowhere ? Json()
                                          : Json::array().add(rowOf(state[slot])).add(columnOf(state[slot])));
    }
    return Json::object().set("depth", selected->depth).set("index", selected->index).set("cells", cells);
}

const char* languageCode(const Settings& settings) {
    return settings.language == Language::korean ? "ko" : "en";
}

const char* themeName(const Settings& settings) {
    return settings.theme == Theme::dark ? "dark" : "light";
}

Json noticeText(const Model& model, bool isError) {
    if (!model.notice || model.notice->isError != isError) return {};
    return model.notice->message.in(model.settings.language);
}

}  // namespace

Json reportState(const Session& session) {
    const Model& model = session.model;
    const Result* result = session.result();
    Json state = Json::object();
    state.set("board", toText(session.board()))
        .set("rules", reportRules(model.document))
        .set("result", result != nullptr ? Json::verbatim(toJson(session.puzzle().rules, *result)) : Json())
        .set("error", noticeText(model, true))
        .set("searching", session.searching())
        .set("depth", model.cursor.depth)
        .set("frontier", session.layerSize(model.cursor.depth))
        .set("outcomes", reportOutcomes(session.outcomes(model.cursor.depth).value_or(OutcomeCounts{})))
        .set("notice", noticeText(model, false))
        .set("lastDepth", session.lastDepth())
        .set("selected", reportSelection(session))
        .set("judgeOutput", judgeAnswer(session))
        .set("answerHidden", session.hidesAnswer())
        .set("mode", nameOf(model.mode))
        .set("view", nameOf(model.view))
        .set("tool", nameOf(model.tool))
        .set("focus", model.focus)
        .set("playing", model.playback.playing)
        .set("animating", model.playback.progress < 1)
        .set("speed", model.playback.speed)
        .set("zoom", model.camera.zoom)
        .set("language", languageCode(model.settings))
        .set("theme", themeName(model.settings));
    for (const auto& feature : session.features()) feature->report(session, state);
    return state;
}

Json reportStatus(const Session& session) {
    const Model& model = session.model;
    return Json::object()
        .set("language", languageCode(model.settings))
        .set("theme", themeName(model.settings))
        .set("error", noticeText(model, true))
        .set("notice", noticeText(model, false))
        .set("menu", model.menu)
        .set("answer", answerAnnouncement(session))
        .set("cursor", cursorAnnouncement(session));
}

}  // namespace lockstep::app
