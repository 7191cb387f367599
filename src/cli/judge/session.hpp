#pragma once

#include "../console.hpp"
#include "attempt.hpp"
#include "lab/fit.hpp"

namespace lockstep::cli {

struct JudgeSettings {
    Problem problem = Problem::boj13460;
    std::uint64_t seed = 1;
    double seconds = 10;
    double timeLimit = 10;
};

struct Judgement {
    /// Boards of the suite, up to the first that failed.
    std::size_t boardsTried = 0;
    /// On the smallest failing board found; nothing when accepted.
    std::optional<Attempt> failure;
    /// Best first.
    std::vector<lab::Fit> fits;
};

/// Runs the suite and, on a failure, looks for its cause and for a smaller board. Throws as `Program::run`
/// does.
[[nodiscard]] Judgement judge(const JudgeSettings& settings, Program& program, const Console& console);

}  // namespace lockstep::cli
