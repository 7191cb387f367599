#pragma once

#include "ui/kit/frame.hpp"

namespace lockstep::ui {

/// What to change, the legend of the map on the board, and the best and worst changes.
void drawWhatIf(Frame& frame, const Rect& area);

}  // namespace lockstep::ui
