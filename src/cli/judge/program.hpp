#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "strays.hpp"

namespace lockstep::cli {

inline constexpr std::size_t kMostOutputKilobytes = 1024;

/// What came of running a program once.
struct Execution {
    enum class End : std::uint8_t { exited, signalled, timedOut, flooded };

    End end = End::exited;
    /// The exit status, or the signal.
    int code = 0;
    std::string output;
    /// The last of its standard error.
    std::string errorTail;
    bool readInput = true;
};

/// The user's command. Each run has a process group of its own, and nothing of it outlives the run.
class Program {
public:
    Program(std::vector<std::string> command, double timeLimit);

    /// The input must fit in a pipe, as every board does. Throws std::system_error if the command cannot
    /// start.
    [[nodiscard]] Execution run(std::string_view input);

private:
    std::vector<std::string> command_;
    double timeLimit_;
    Strays strays_;
};

}  // namespace lockstep::cli
