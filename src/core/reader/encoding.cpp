#include "encoding.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace lockstep::reading {
namespace {

using namespace std::string_view_literals;

struct Layout {
    /// Bytes a code unit.
    std::size_t width = 1;
    bool bigEndian = false;
};

unsigned byteAt(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
}

Layout layoutOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
    if (bytes.starts_with("\xFF\xFE")) return {2, false};
    if (bytes.starts_with("\xFE\xFF")) return {2, true};
    // With no mark, the first line break gives it away: its other byte is zero.
    std::size_t at = 0;
    while (at < bytes.size() && bytes[at] != '\n' && bytes[at] != '\r' && bytes[at] != '#') ++at;
    const std::size_t other = at ^ 1U;
    if (other >= bytes.size() || at >= bytes.size() || bytes[other] != '\0') return {};
    return {2, other < at};
}

/// Returns false at the first byte that is not UTF-8.
bool decodeUtf8(std::string_view bytes, std::u16string& text) {
    for (std::size_t at = 0; at < bytes.size();) {
        unsigned code = byteAt(bytes, at++);
        const int length = std::countl_one(static_cast<std::uint8_t>(code));
        if (length == 1 || length > 4) return false;
        code &= 0x7FU >> length;
        for (int more = 1; more < length; ++more) {
            if (byteAt(bytes, at) >> 6 != 2) return false;
            code = code << 6 | (byteAt(bytes, at++) & 0x3F);
        }
        if (length > 0 && code < 0x80) return false;
        const bool surrogate = code >> 11 == 0x1B;
        text += code > 0xFFFF || surrogate ? kUnnamed : static_cast<char16_t>(code);
    }
    return true;
}

char16_t fromCp949(unsigned lead, unsigned trail) {
    if (lead == 0xA3 && trail >= 0xA1) return static_cast<char16_t>(u'！' + trail - 0xA1);
    constexpr std::string_view kTrails = "\xA1\xA6\xAE\xAF\xB0\xB1\xBF\xE6\xE7";
    const std::size_t index = kTrails.find(static_cast<char>(trail));
    return lead == 0xA1 && index != std::string_view::npos ? u"\u3000…‘’“”×→←"[index] : kUnnamed;
}

void decodeCp949(std::string_view bytes, std::u16string& text) {
    for (std::size_t at = 0; at < bytes.size();) {
        const unsigned lead = byteAt(bytes, at++);
        const unsigned trail = byteAt(bytes, at);
        if (lead < 0x80) {
            text += static_cast<char16_t>(lead);
        } else if (lead == 0xA0 && (trail < 0x80 || trail == 0xA0)) {
            // Far more often the non-breaking space of Windows-1252 than a rare syllable.
            text += u' ';
        } else if (trail >= 'A') {
            text += fromCp949(lead, trail);
            ++at;
        } else {
            text += kUnnamed;
        }
    }
}

}  // namespace

bool isWide(std::string_view bytes) {
    return layoutOf(bytes).width > 1;
}

std::string wideToUtf8(std::string_view bytes) {
    const Layout layout = layoutOf(bytes);
    std::string text;
    for (std::size_t at = 0; at + layout.width <= bytes.size(); at += layout.width) {
        std::uint32_t code = 0;
        for (std::size_t byte = 0; byte < layout.width; ++byte) {
            code = code << 8 | byteAt(bytes, at + (layout.bigEndian ? byte : layout.width - 1 - byte));
        }
        const bool firstHalf = code >> 10 == 0x36;
        const bool secondHalf = code >> 10 == 0x37;
        if (!secondHalf)
            appendUtf8(text, firstHalf || code > 0xFFFF ? kUnnamed : static_cast<char16_t>(code));
    }
    return text;
}

std::u16string decodeLine(std::string_view bytes) {
    std::u16string text;
    text.reserve(bytes.size());
    if (decodeUtf8(bytes, text)) return text;
    text.clear();
    decodeCp949(bytes, text);
    return text;
}

void appendUtf8(std::string& text, char16_t code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : 2;
    text += static_cast<char>(std::array{0x00, 0xC0, 0xE0}[more] | code >> (6 * more));
    for (int left = more - 1; left >= 0; --left)
        text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
}

}  // namespace lockstep::reading
