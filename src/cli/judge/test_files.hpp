#pragma once

#include "session.hpp"

namespace lockstep::cli {

/// Saves the suite as 001.in, 001.out and so on. It replaces no file that holds something else.
[[nodiscard]] ExitStatus writeTests(const JudgeSettings& settings, const std::string& folder,
                                    Console& console);

}  // namespace lockstep::cli
