#include "app/exchange/rule_overrides.hpp"

#include <charconv>

#include "app/split.hpp"
#include "text/opening.hpp"

namespace lockstep::app {
namespace {

template <class Value>
bool assign(Value& target, const std::optional<Value>& parsed) {
    if (parsed) target = *parsed;
    return parsed.has_value();
}

bool assignLimit(Rules& rules, std::string_view value) {
    int limit = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), limit);
    const bool number =
        error == std::errc() && end == value.data() + value.size() && limit >= 0 && limit <= kMaxLimit;
    rules.limit = number ? std::optional(limit) : std::nullopt;
    return number || value == "none" || value == "null";
}

bool assignRule(Document& document, std::string_view name, std::string_view value) {
    Rules& rules = document.puzzle.rules;
    if (name == "motion") return assign(rules.motion, parseMotion(value));
    if (name == "edge") return assign(rules.edge, parseEdge(value));
    if (name == "contact") return assign(rules.contact, parseContact(value));
    if (name == "limit") return assignLimit(rules, value);
    if (name != "problem") return false;
    document.problem = parseProblem(value);
    if (document.problem) rules = rulesOf(*document.problem);
    return document.problem || value == "null" || value == "custom";
}

}  // namespace

std::optional<Message> overrideRules(Document& document, std::string_view lines) {
    while (!lines.empty()) {
        const std::string_view line = takeUntil(lines, '\n');
        const std::string_view name = line.substr(0, line.find('='));
        const std::string_view value = line.substr(std::min(line.size(), name.size() + 1));
        if (!assignRule(document, name, value)) return messageOf(text::opening::badRule, {name, value});
    }
    if (!document.problem) return std::nullopt;
    const Rules& rules = document.puzzle.rules;
    if (gameOf(document.puzzle.board).value_or(rules.game) != rules.game) {
        return messageOf(text::opening::otherGame, {nameOf(*document.problem)});
    }
    if (rules != rulesOf(*document.problem)) document.problem.reset();
    return std::nullopt;
}

}  // namespace lockstep::app
