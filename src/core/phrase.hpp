#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace lockstep {

enum class Language : std::uint8_t { english, korean };

/// One entry of the text catalogue. `{0}` stands for the first argument, and `{0|move|moves}` for the
/// first word when that argument is 1 and the second otherwise.
struct Phrase {
    const char* english;
    const char* korean;
};

/// 1234567 as "1,234,567".
[[nodiscard]] std::string groupDigits(std::int64_t number);

struct PhraseArgument {
    PhraseArgument(std::string_view value) : text(value) {}
    PhraseArgument(const char* value) : text(value) {}
    PhraseArgument(std::string value) : text(std::move(value)) {}
    template <std::integral Number>
    PhraseArgument(Number value) : text(groupDigits(static_cast<std::int64_t>(value))) {}

    std::string text;
};

/// Fills in a phrase. Arguments are inserted as they are and never read as placeholders.
[[nodiscard]] std::string say(Language language, const Phrase& phrase,
                              std::initializer_list<PhraseArgument> arguments = {});

}  // namespace lockstep
