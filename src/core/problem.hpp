#pragma once

#include "phrase.hpp"
#include "rules.hpp"

namespace lockstep {

/// The judge problems that the rules cover.
enum class Problem : std::uint8_t { boj13459, boj13460, boj15644, boj15653, boj16197, abc339d };
inline constexpr std::array kProblems{Problem::boj13459, Problem::boj13460, Problem::boj15644,
                                      Problem::boj15653, Problem::boj16197, Problem::abc339d};

struct SideBounds {
    int smallest;
    int largest;
};

/// The id: "13460", "abc339d".
[[nodiscard]] std::string_view nameOf(Problem problem);
[[nodiscard]] std::optional<Problem> parseProblem(std::string_view id);
[[nodiscard]] Rules rulesOf(Problem problem);
[[nodiscard]] SideBounds sideBoundsOf(Problem problem);

/// Exactly what the judge expects, with its last newline. `moves` is the optimum within the limit, if any;
/// only 15644 reads `path`.
[[nodiscard]] std::string judgeOutput(Problem problem, std::optional<int> moves, const Path& path);
/// The board as that judge would feed it to a program.
[[nodiscard]] std::string judgeInput(Problem problem, const Board& board);
/// The first way in which the judge could never have given this board, as a sentence; nothing if it could.
[[nodiscard]] std::optional<std::string> outOfBounds(Problem problem, const Board& board, Language language);

}  // namespace lockstep
