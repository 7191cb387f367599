#pragma once

#include "ui/kit/frame.hpp"

namespace lockstep::ui {

void drawWhy(Frame& frame, const Rect& area);
/// The answer card's button, when the answer is -1. It takes its room from the right of the area.
void drawWhyButton(Frame& frame, Rect& area);

}  // namespace lockstep::ui
