#include "phrase.hpp"

namespace lockstep {
namespace {

std::string_view fill(std::string_view placeholder, std::initializer_list<PhraseArgument> arguments) {
    const auto index = static_cast<std::size_t>(placeholder[0] - '0');
    if (index >= arguments.size()) return {};
    const std::string& value = arguments.begin()[index].text;
    if (placeholder.size() == 1) return value;
    const std::string_view forms = placeholder.substr(2);
    const std::size_t bar = forms.find('|');
    return value == "1" ? forms.substr(0, bar) : forms.substr(bar + 1);
}

}  // namespace

std::string groupDigits(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t first = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string say(Language language, const Phrase& phrase, std::initializer_list<PhraseArgument> arguments) {
    const std::string_view pattern = language == Language::korean ? phrase.korean : phrase.english;
    std::string sentence;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool opens =
            pattern[at] == '{' && at + 1 < pattern.size() && pattern[at + 1] >= '0' && pattern[at + 1] <= '9';
        const std::size_t close = opens ? pattern.find('}', at) : std::string_view::npos;
        if (close == std::string_view::npos) {
            sentence += pattern[at];
            continue;
        }
        sentence += fill(pattern.substr(at + 1, close - at - 1), arguments);
        at = close;
    }
    return sentence;
}

}  // namespace lockstep
