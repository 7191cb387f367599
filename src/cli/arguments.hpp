#pragma once

#include <span>

#include "command.hpp"

namespace lockstep::cli {

/// `--lang` if it is there, else the locale's. It is needed before parsing, for the help and usage errors.
[[nodiscard]] Language chooseLanguage(std::span<const char* const> arguments);

/// Parses the command line, the program's name included, and runs the command that it names.
[[nodiscard]] ExitStatus dispatch(std::span<const char* const> arguments,
                                  const std::vector<Command>& commands, Console& console);

}  // namespace lockstep::cli
