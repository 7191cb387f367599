#pragma once

#include "answerer.hpp"

namespace lockstep::cli {

/// Prints the result of every board in the text, in order. Many small boards are shared among threads.
[[nodiscard]] ExitStatus solveAll(std::string_view bytes, const SolveOptions& options, Console& console);

}  // namespace lockstep::cli
