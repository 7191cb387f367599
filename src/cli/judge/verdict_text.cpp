#include "verdict_text.hpp"

#include <cstdio>
#include <cstring>

#include "core/link.hpp"
#include "escape.hpp"
#include "lab/suite.hpp"
#include "text/judge.hpp"

namespace lockstep::cli {
namespace {

namespace words = text::judge;

constexpr std::size_t kMostBytesShown = 400;
constexpr std::size_t kMostLinesShown = 12;

std::string excerpt(const std::string& output) {
    std::size_t end = 0;
    for (std::size_t lines = 0; end < std::min(output.size(), kMostBytesShown) && lines < kMostLinesShown;) {
        lines += output[end++] == '\n' ? 1 : 0;
    }
    return end == output.size() ? output : output.substr(0, end) + "...";
}

std::string linkTo(const Judgement& judgement, Problem problem, const std::string& base) {
    Link link{{judgement.failure->board(), rulesOf(problem)}, problem};
    if (!judgement.fits.empty()) {
        const lab::Model& model = judgement.fits.front().model;
        link.mode = "check";
        link.mistake = nameOf(*model.mistake);
        link.order = model.order;
    }
    return base.substr(0, base.find('#')) + encodeLink(link);
}

/// A heading, and under it the text indented.
std::string block(const Phrase& heading, std::string_view bytes, const Console& console) {
    std::string text = console.say(heading);
    const std::string lines = bytes.empty() ? console.say(words::nothing) : printable(bytes);
    char previous = '\n';
    for (const char letter : lines) {
        if (previous == '\n') text += "\n  ";
        if (letter != '\n') text += letter;
        previous = letter;
    }
    return text + '\n';
}

/// Empty for a wrong number, which speaks for itself.
std::string faultSentence(const Attempt& failure, double timeLimit, const Console& console) {
    const Execution& execution = failure.execution;
    char seconds[32];
    std::snprintf(seconds, sizeof seconds, "%g", timeLimit);
    switch (failure.fault) {
        case Fault::wrongPath: return console.say(words::wrongPath);
        case Fault::malformed: return console.say(words::malformed);
        case Fault::flooded: return console.say(words::flooded, {kMostOutputKilobytes});
        case Fault::timedOut: return console.say(words::timedOut, {seconds});
        case Fault::crashed:
            return execution.end == Execution::End::signalled
                       ? console.say(words::signalled, {execution.code, strsignal(execution.code)})
                       : console.say(words::exitStatus, {execution.code});
        default: return {};
    }
}

std::string mistakesText(const std::vector<lab::Fit>& fits, const Console& console) {
    if (fits.empty()) return console.say(words::noModel) + '\n';
    const lab::Mistake likeliest = *fits.front().model.mistake;
    const lab::MistakeText& about = textOf(likeliest);
    std::string text = console.say(words::likely, {console.say(about.name), nameOf(likeliest)}) + '\n';
    text += console.say(about.description) + '\n';
    if (!fits.front().exact) text += console.say(words::closeFit) + '\n';
    text += console.say(words::fix, {console.say(about.fix)}) + '\n';
    std::string others;
    for (const lab::Fit& fit : std::span(fits).subspan(1)) {
        others.append(others.empty() ? "" : ", ").append(nameOf(*fit.model.mistake));
    }
    return others.empty() ? text : text + console.say(words::alsoPossible, {others}) + '\n';
}

std::string acceptedText(std::size_t boardsTried, const Console& console) {
    const std::string text = console.say(words::accepted, {boardsTried}) + '\n';
    const std::size_t left = lab::Suite::size() - boardsTried;
    return left == 0 ? text : text + console.say(words::acceptedInTime, {left}) + '\n';
}

const Phrase& phraseOf(Verdict failure) {
    if (failure == Verdict::timeLimit) return words::timeLimit;
    return failure == Verdict::crashed ? words::crashed : words::wrongAnswer;
}

}  // namespace

std::string verdictJson(const Judgement& judgement, const JudgeSettings& settings, const std::string& base) {
    const std::optional<Attempt>& failure = judgement.failure;
    std::string json =
        "{\"verdict\":" + jsonString(nameOf(verdictOf(failure ? failure->fault : Fault::none)));
    json += ",\"boards_tried\":" + std::to_string(judgement.boardsTried);
    if (!failure) return json + "}\n";

    json += ",\"board\":" + jsonString(judgeInput(settings.problem, failure->board()));
    json += ",\"expected\":" + jsonString(failure->expected);
    json += ",\"got\":" + jsonString(excerpt(failure->execution.output));
    json += ",\"mistakes\":[";
    for (const lab::Fit& fit : judgement.fits) {
        json.append(json.ends_with('[') ? "" : ",").append(jsonString(nameOf(*fit.model.mistake)));
    }
    json += "],\"link\":" + jsonString(linkTo(judgement, settings.problem, base));
    return json + ",\"stderr\":" + jsonString(failure->execution.errorTail) + "}\n";
}

std::string verdictText(const Judgement& judgement, const JudgeSettings& settings, const std::string& base,
                        const Console& console) {
    if (!judgement.failure) return acceptedText(judgement.boardsTried, console);
    const Attempt& failure = *judgement.failure;
    const Verdict verdict = verdictOf(failure.fault);
    std::string text = console.say(words::headline, {console.say(phraseOf(verdict)), judgement.boardsTried});
    text += "\n\n" + judgeInput(settings.problem, failure.board()) + '\n';
    text += block(words::expected, failure.expected, console);
    text += block(words::got, excerpt(failure.execution.output), console);
    if (verdict == Verdict::crashed && !failure.execution.errorTail.empty()) {
        text += block(words::errorOutput, failure.execution.errorTail, console);
    }
    text += '\n';
    const std::string fault = faultSentence(failure, settings.timeLimit, console);
    if (!fault.empty()) text += fault + '\n';
    if (!failure.execution.readInput) text += console.say(words::neverRead) + '\n';
    text += mistakesText(judgement.fits, console) + '\n';
    text += console.say(words::link, {linkTo(judgement, settings.problem, base)}) + '\n';
    return base.empty() ? text + console.say(words::linkHint) + '\n' : text;
}

}  // namespace lockstep::cli
