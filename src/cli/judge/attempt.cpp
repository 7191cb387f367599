#include "attempt.hpp"

#include "core/quick_solver.hpp"

namespace lockstep::cli {
namespace {

/// Fills in the observation too.
Fault markOutput(Problem problem, Attempt& attempt) {
    const std::vector<std::string_view> tokens = lab::tokensOf(attempt.execution.output);
    const std::optional<int> number = tokens.empty() ? std::nullopt : lab::parseNumber(tokens[0]);
    const bool hasPath = problem == Problem::boj15644 && number > 0;
    if (!number || tokens.size() != (hasPath ? 2U : 1U)) return Fault::malformed;

    lab::Observation& observation = attempt.observation;
    observation.answer = number;
    if (hasPath)
        observation.wrongPath = lab::wrongPathOf({attempt.board(), rulesOf(problem)}, tokens[1], *number);
    if (tokens[0] != lab::tokensOf(attempt.expected)[0]) return Fault::wrongNumber;
    return observation.wrongPath ? Fault::wrongPath : Fault::none;
}

Fault mark(Problem problem, Attempt& attempt) {
    const Execution& execution = attempt.execution;
    if (execution.end == Execution::End::flooded) return Fault::flooded;
    if (execution.end == Execution::End::timedOut) return Fault::timedOut;
    attempt.observation.crashed = execution.code != 0;
    return attempt.observation.crashed ? Fault::crashed : markOutput(problem, attempt);
}

}  // namespace

Verdict verdictOf(Fault fault) {
    if (fault == Fault::none) return Verdict::accepted;
    if (fault == Fault::timedOut) return Verdict::timeLimit;
    return fault == Fault::crashed ? Verdict::crashed : Verdict::wrongAnswer;
}

std::string_view nameOf(Verdict verdict) {
    constexpr std::array<std::string_view, 4> kNames{"accepted", "wrong_answer", "time_limit", "crashed"};
    return kNames[static_cast<std::size_t>(verdict)];
}

std::string expectedOutput(Problem problem, const Board& board) {
    const Rules rules = rulesOf(problem);
    const QuickAnswer answer =
        QuickSolver().solve({board, rules}, {.maxMoves = rules.limit, .wantPath = true});
    return judgeOutput(problem, answer.moves, answer.path);
}

Attempt attempt(Problem problem, const Board& board, Program& program) {
    Attempt made{{board}, expectedOutput(problem, board), program.run(judgeInput(problem, board))};
    made.fault = mark(problem, made);
    return made;
}

}  // namespace lockstep::cli
