#include "link.hpp"

#include <algorithm>

#include "link/fields.hpp"
#include "text/link.hpp"

namespace lockstep {
namespace {

constexpr std::string_view kPrefix = "#v1-";
constexpr std::string_view kSpace = " \t\r\n";
constexpr std::size_t kNone = std::string_view::npos;

/// Five digits of FNV-1a.
std::string checksum(std::string_view digits) {
    std::uint32_t hash = 2166136261U;
    for (const char digit : digits) hash = (hash ^ static_cast<std::uint8_t>(digit)) * 16777619U;
    std::string sum;
    for (; sum.size() < 5; hash /= links::kBase) sum += links::kDigits[hash % links::kBase];
    return sum;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

bool startsWithVersion(std::string_view text) {
    return text.size() >= 2 && text[0] == 'v' && text[1] >= '1' && text[1] <= '9';
}

/// From the `v` on. The last fragment counts, because the label of a Markdown link may be a shortened copy.
std::string_view findFragment(std::string_view text) {
    for (std::size_t at = text.size(); at-- > 0;) {
        const std::string_view before = text.substr(0, at);
        const bool marked = at == 0 || before.ends_with('#') || before.ends_with("%23");
        if (marked && startsWithVersion(text.substr(at))) return text.substr(at);
    }
    return {};
}

}  // namespace

std::string encodeLink(const Link& link) {
    links::Coder coder = links::Coder::writer();
    links::codeVersion1(coder, link);
    const std::string digits = coder.finish();
    return std::string(kPrefix) + digits + checksum(digits);
}

bool looksLikeLink(std::string_view text) {
    text = trimmed(text);
    const bool oneWord = text.find_first_of(kSpace) == kNone;
    if (oneWord && (text.ends_with("#v") || text.find("://") != kNone || startsWithVersion(text)))
        return true;
    // Any `#` that starts no fragment may be a wall, and a post that holds a board is read as one.
    std::size_t at = text.find('#');
    if (at == kNone) return false;
    while (at != kNone && startsWithVersion(text.substr(at + 1))) at = text.find('#', at + 1);
    return at == kNone;
}

DecodedLink decodeLink(std::string_view text) {
    const std::string_view fragment = findFragment(trimmed(text));
    const std::size_t dash = fragment.find_first_not_of("0123456789", 1);
    if (dash == kNone || fragment[dash] != '-') return {};
    if (fragment.substr(0, dash + 1) != kPrefix.substr(1)) return {.error = LinkError::newer};

    std::string_view digits = fragment.substr(dash + 1);
    digits = digits.substr(0, digits.find_first_not_of(links::kDigits));
    links::Coder coder = links::Coder::reader(digits);
    Link link = links::codeVersion1(coder, {});
    // Writing it again checks the length and the checksum at once.
    if (encodeLink(link).substr(kPrefix.size()) != digits) return {};
    return {std::move(link)};
}

std::string describe(LinkError error, Language language) {
    return say(language, error == LinkError::newer ? text::link::newer : text::link::damaged);
}

}  // namespace lockstep
