#pragma once

#include "session.hpp"

namespace lockstep::cli {

/// `base` is the page's address, or empty.
[[nodiscard]] std::string verdictJson(const Judgement& judgement, const JudgeSettings& settings,
                                      const std::string& base);
[[nodiscard]] std::string verdictText(const Judgement& judgement, const JudgeSettings& settings,
                                      const std::string& base, const Console& console);

}  // namespace lockstep::cli
