#pragma once

#include "ui/kit/pointer.hpp"

namespace lockstep::ui {

/// The whole page in Play: the views and the timeline give way to the score and the controls.
void drawPlayLayout(Frame& frame, Rect area);
/// Makes a move of a drag across the board.
void followSwipe(Frame& frame, const Gesture& gesture);

}  // namespace lockstep::ui
