#include "app/model.hpp"

namespace lockstep::app {
namespace {

constexpr std::array<std::string_view, 5> kModes{"edit", "inspect", "play", "present", "check"};
constexpr std::array<std::string_view, 6> kViews{"layers", "moves", "table", "code", "what-if", "why"};
constexpr std::array<std::string_view, 7> kTools{"wall", "erase", "hole", "red", "blue", "coin", "player"};

template <class Enum>
std::optional<Enum> parse(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string_view nameOf(Mode mode) {
    return kModes[static_cast<std::size_t>(mode)];
}
std::string_view nameOf(View view) {
    return kViews[static_cast<std::size_t>(view)];
}
std::string_view nameOf(Tool tool) {
    return kTools[static_cast<std::size_t>(tool)];
}
std::optional<Mode> parseMode(std::string_view name) {
    return parse<Mode>(kModes, name);
}
std::optional<View> parseView(std::string_view name) {
    return parse<View>(kViews, name);
}

Message messageOf(const Phrase& phrase, std::initializer_list<PhraseArgument> arguments) {
    return {say(Language::english, phrase, arguments), say(Language::korean, phrase, arguments)};
}

}  // namespace lockstep::app
