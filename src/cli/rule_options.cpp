#include "rule_options.hpp"

#include "text/tool.hpp"

namespace lockstep::cli {
namespace {

namespace words = text::tool;

Option limitOption(RuleChoices& choices) {
    const auto accept = [&choices](std::string_view text) {
        choices.limit.emplace(parseNumber(text, 0, kMaxLimit));
        return choices.limit->has_value() || text == "none";
    };
    return {"--limit",
            "N|none",
            words::limitHelp,
            accept,
            &words::expectsLimit,
            {"0", std::to_string(kMaxLimit)}};
}

}  // namespace

Rules RuleChoices::appliedTo(Rules rules) const {
    rules.motion = motion.value_or(rules.motion);
    rules.edge = edge.value_or(rules.edge);
    rules.contact = contact.value_or(rules.contact);
    if (limit) rules.limit = *limit;
    return rules;
}

void addRuleOptions(std::vector<Option>& options, RuleChoices& choices) {
    options.push_back(parsedOption("--motion", "slide|step", words::motionHelp, choices.motion, parseMotion));
    options.push_back(parsedOption("--edge", "stop|fall", words::edgeHelp, choices.edge, parseEdge));
    options.push_back(
        parsedOption("--contact", "block|overlap", words::contactHelp, choices.contact, parseContact));
    options.push_back(limitOption(choices));
}

Option problemOption(const Phrase& help, std::optional<Problem>& target) {
    Option option = parsedOption("--problem", "ID", help, target, parseProblem);
    option.expected = &words::expectsOneOf;
    std::string& ids = option.bounds.first;
    for (const Problem problem : kProblems) ids.append(ids.empty() ? "" : ", ").append(nameOf(problem));
    return option;
}

}  // namespace lockstep::cli
