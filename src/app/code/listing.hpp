#pragma once

#include "core/problem.hpp"

// The programs of the Code view. A file in listings/ is a program as it stands, with marks in comments:
//   CODE  // @pop          names the part of the search that the line is
//   // 15644 adds: CODE    is a line that only this problem has
//   // 13459 instead: CODE replaces the line above for this problem; with no code, it removes that line
namespace lockstep::app {

enum class CodeLanguage : std::uint8_t { cpp, python, java };
inline constexpr std::array kCodeLanguages{CodeLanguage::cpp, CodeLanguage::python, CodeLanguage::java};
/// No line of a listing is longer.
inline constexpr std::size_t kListingColumns = 53;

enum class Part : std::uint8_t { none, start, pop, limit, move, failed, goal, seen, push, empty, print };

struct ListingLine {
    std::string text;
    Part part = Part::none;
};
using Listing = std::vector<ListingLine>;

/// "cpp", "python" or "java".
[[nodiscard]] std::string_view nameOf(CodeLanguage language);
[[nodiscard]] std::string_view nameOf(Part part);
[[nodiscard]] Listing listingOf(Problem problem, CodeLanguage language);
[[nodiscard]] std::string toText(const Listing& listing);

enum class Syntax : std::uint8_t { plain, keyword, call, number, string, comment };

struct Token {
    std::string_view text;
    Syntax syntax = Syntax::plain;
};
/// The token with which the rest of a line starts. The rest must not be empty.
[[nodiscard]] Token firstToken(std::string_view rest, CodeLanguage language);

}  // namespace lockstep::app
