#pragma once

#include "lab/answer.hpp"
#include "program.hpp"

namespace lockstep::cli {

enum class Fault : std::uint8_t { none, wrongNumber, wrongPath, malformed, flooded, timedOut, crashed };
enum class Verdict : std::uint8_t { accepted, wrongAnswer, timeLimit, crashed };

[[nodiscard]] Verdict verdictOf(Fault fault);
/// "accepted", "wrong_answer", "time_limit" or "crashed".
[[nodiscard]] std::string_view nameOf(Verdict verdict);

/// One run of the program on one board, marked.
struct Attempt {
    lab::Observation observation;
    std::string expected;
    Execution execution;
    Fault fault = Fault::none;

    [[nodiscard]] const Board& board() const { return observation.board; }
};

/// What a correct program prints.
[[nodiscard]] std::string expectedOutput(Problem problem, const Board& board);
[[nodiscard]] Attempt attempt(Problem problem, const Board& board, Program& program);

}  // namespace lockstep::cli
