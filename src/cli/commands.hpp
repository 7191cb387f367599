#pragma once

#include "command.hpp"

namespace lockstep::cli {

[[nodiscard]] Command solveCommand();
[[nodiscard]] Command linkCommand();

/// In the order of the help.
inline std::vector<Command> allCommands() {
    return {solveCommand(), linkCommand()};
}

}  // namespace lockstep::cli
