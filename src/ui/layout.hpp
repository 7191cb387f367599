#pragma once

#include "ui/kit/frame.hpp"

namespace lockstep::ui {

inline constexpr float kGap = 12;
inline constexpr float kCompactGap = 6;

[[nodiscard]] bool isCompact(Point screen);
/// Places the panels for the mode and the screen.
void drawLayout(Frame& frame);

}  // namespace lockstep::ui
