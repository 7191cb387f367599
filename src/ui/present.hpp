#pragma once

#include "ui/kit/frame.hpp"

namespace lockstep::ui {

/// The whole page in Present: the board, one view or none, the timeline and the way out.
void drawPresentLayout(Frame& frame, Rect area);
/// While Present hides the answer, cuts a button that reveals it off the right of the area.
void offerReveal(Frame& frame, Rect& area);

}  // namespace lockstep::ui
