#include "app/checking/questioning.hpp"

#include "app/checking/comparing.hpp"
#include "app/editing/changes.hpp"
#include "lab/exposing.hpp"

namespace lockstep::app {
namespace {

const char* nameOf(lab::Conclusion conclusion) {
    return std::array{"undecided", "named", "cleared", "no-model-fits"}[static_cast<std::size_t>(conclusion)];
}

Json describe(const Session& session, lab::Mistake mistake) {
    const lab::MistakeText& words = textOf(mistake);
    return Json::object()
        .set("id", lab::nameOf(mistake))
        .set("name", session.say(words.name))
        .set("description", session.say(words.description))
        .set("fix", session.say(words.fix));
}

Json describe(const lab::Exchange& exchange) {
    return Json::object()
        .set("got", exchange.observation.answer)
        .set("expected", exchange.rightAnswer)
        .set("wrong", exchange.wrong);
}

Problem likeliestProblem(const Session& session) {
    return session.model.document.problem.value_or(bestKnownProblem(session.puzzle().rules.game));
}

}  // namespace

std::optional<Json> Questioning::command(Session& session, std::string_view name, std::string_view argument) {
    if (!name.starts_with("check-")) return std::nullopt;
    // A diagnosis under way keeps its problem, whatever is opened between its questions.
    if (stages_.empty() || (name == "check-open" && stages_.size() == 1))
        stages_ = {lab::Diagnosis(likeliestProblem(session))};
    const Problem problem = stages_.back().problem();
    bool understood = true;
    if (name == "check-start") stages_ = {lab::Diagnosis(parseProblem(argument).value_or(problem))};
    if (name == "check-answer") understood = answer(argument);
    if (name == "check-crashed") answer(std::nullopt);
    if (name == "check-back" && stages_.size() > 1) stages_.pop_back();
    if (name == "check-show") showFinding(session);
    if (const auto mistake = lab::parseMistake(argument);
        name == "check-example" && mistake && appliesTo(*mistake, problem)) {
        update(session, Compare{problem, lab::exposingBoard(problem, *mistake), {mistake}});
    }
    return sheet(session).set("understood", understood);
}

bool Questioning::answer(std::optional<std::string_view> typed) {
    lab::Diagnosis next = stages_.back();
    if (next.conclusion() != lab::Conclusion::undecided || (typed && !next.answer(*typed))) return false;
    if (!typed) next.answerCrashed();
    stages_.push_back(std::move(next));
    return true;
}

void Questioning::showFinding(Session& session) const {
    const lab::Diagnosis& diagnosis = stages_.back();
    const Problem problem = diagnosis.problem();
    if (diagnosis.conclusion() == lab::Conclusion::named)
        return update(session, Compare{problem, diagnosis.witness(), diagnosis.model()});
    const auto wrong = std::ranges::find(diagnosis.history(), true, &lab::Exchange::wrong);
    if (wrong != diagnosis.history().end())
        update(session, Open{{{wrong->observation.board, rulesOf(problem)}, problem}});
}

Json Questioning::sheet(const Session& session) const {
    const lab::Diagnosis& diagnosis = stages_.back();
    const Problem problem = diagnosis.problem();
    const bool asking = diagnosis.conclusion() == lab::Conclusion::undecided;
    Json mistake;
    if (diagnosis.conclusion() == lab::Conclusion::named)
        mistake = describe(session, *diagnosis.model().mistake);
    Json problems = Json::array();
    for (const Problem each : kProblems) problems.add(lockstep::nameOf(each));
    Json history = Json::array();
    for (const lab::Exchange& exchange : diagnosis.history()) history.add(describe(exchange));
    Json gallery = Json::array();
    for (const lab::Mistake each : lab::mistakesOf(problem)) gallery.add(describe(session, each));
    return Json::object()
        .set("problem", lockstep::nameOf(problem))
        .set("problems", problems)
        .set("conclusion", nameOf(diagnosis.conclusion()))
        .set("input", asking ? Json(judgeInput(problem, diagnosis.board())) : Json())
        .set("hint", session.say(lab::typingHint(problem)))
        .set("mostQuestions", lab::kMostQuestions)
        .set("suspects", diagnosis.suspects().size())
        .set("history", history)
        .set("mistake", mistake)
        .set("gallery", gallery);
}

void Questioning::report(const Session& /*session*/, Json& state) const {
    Json check;
    if (!stages_.empty()) {
        const lab::Diagnosis& diagnosis = stages_.back();
        check = Json::object()
                    .set("problem", lockstep::nameOf(diagnosis.problem()))
                    .set("answered", diagnosis.history().size())
                    .set("conclusion", nameOf(diagnosis.conclusion()));
    }
    state.set("check", check);
}

}  // namespace lockstep::app
