#pragma once

#include "command.hpp"

namespace lockstep::cli {

[[nodiscard]] Command solveCommand();
[[nodiscard]] Command linkCommand();
[[nodiscard]] Command generateCommand();
[[nodiscard]] Command judgeCommand();

/// In the order of the help.
inline std::vector<Command> allCommands() {
    return {solveCommand(), linkCommand(), generateCommand(), judgeCommand()};
}

}  // namespace lockstep::cli
