#include "lab/answer.hpp"

#include "core/move.hpp"

namespace lockstep::lab {

int answerFor(Problem problem, std::optional<int> moves) {
    if (problem == Problem::boj13459) return moves ? 1 : 0;
    return moves.value_or(-1);
}

std::vector<std::string_view> tokensOf(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n\v\f";
    std::vector<std::string_view> tokens;
    for (std::size_t start = text.find_first_not_of(kSpace); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(kSpace, start);
        tokens.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(kSpace, end);
    }
    return tokens;
}

std::optional<int> parseNumber(std::string_view token) {
    const bool negative = token.starts_with('-');
    const std::string_view digits = token.substr(negative ? 1 : 0);
    if (digits.empty() || digits.size() > 10 || (digits[0] == '0' && token != "0")) return std::nullopt;
    std::int64_t value = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return std::nullopt;
        value = value * 10 + (digit - '0');
    }
    if (value > INT32_MAX) return std::nullopt;
    return static_cast<int>(negative ? -value : value);
}

std::optional<Path> wrongPathOf(const Puzzle& puzzle, std::string_view letters, int moves) {
    const std::optional<Path> path = parsePath(letters);
    if (!path || static_cast<int>(path->size()) != moves) return Path{};
    return reachesGoal(puzzle, *path) ? std::nullopt : path;
}

}  // namespace lockstep::lab
