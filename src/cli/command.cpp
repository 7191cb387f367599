#include "command.hpp"

#include <cstdlib>

#include "text/tool.hpp"

namespace lockstep::cli {
namespace {

constexpr int kMostSeconds = 1'000'000;

std::optional<double> parseSeconds(std::string_view text) {
    const std::string terminated(text);
    char* end = nullptr;
    const double seconds = std::strtod(terminated.c_str(), &end);
    return *end == '\0' && seconds > 0 && seconds <= kMostSeconds ? std::optional(seconds) : std::nullopt;
}

}  // namespace

Option flagOption(std::string name, const Phrase& help, bool& target) {
    const auto accept = [&target](std::string_view) { return target = true; };
    return {.name = std::move(name), .help = help, .accept = accept, .arity = Option::Arity::flag};
}

Option textOption(std::string name, std::string valueName, const Phrase& help, std::string& target) {
    return parsedOption(std::move(name), std::move(valueName), help, target,
                        [](std::string_view text) { return std::optional(text); });
}

Option wordsOption(std::string name, const Phrase& help, std::vector<std::string>& target) {
    const auto accept = [&target](std::string_view word) {
        target.emplace_back(word);
        return true;
    };
    return {.name = std::move(name), .help = help, .accept = accept, .arity = Option::Arity::many};
}

Option secondsOption(std::string name, std::string valueName, const Phrase& help,
                     std::optional<double>& target) {
    Option option = parsedOption(std::move(name), std::move(valueName), help, target, parseSeconds);
    option.expected = &text::tool::expectsSeconds;
    option.bounds = {"0", std::to_string(kMostSeconds)};
    return option;
}

Option required(Option option) {
    option.required = true;
    return option;
}

Option expectingWholeNumber(Option option, std::string least, std::string most) {
    option.expected = &text::tool::expectsWholeNumber;
    option.bounds = {std::move(least), std::move(most)};
    return option;
}

}  // namespace lockstep::cli
