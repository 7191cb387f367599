#pragma once

#include <string>
#include <string_view>

namespace lockstep::reading {

/// Stands for a character that is neither needed nor known, such as a Hangul syllable in CP949.
inline constexpr char16_t kUnnamed = 0xFFFD;

/// Whether the bytes are UTF-16 or UTF-32, with or without a byte-order mark.
[[nodiscard]] bool isWide(std::string_view bytes);
[[nodiscard]] std::string wideToUtf8(std::string_view bytes);

/// One element a character. A line that is not UTF-8 is read as CP949; deciding line by line lets a file
/// that was pieced together from both be read, and any part of a file be read alone.
[[nodiscard]] std::u16string decodeLine(std::string_view bytes);

void appendUtf8(std::string& text, char16_t code);

}  // namespace lockstep::reading
