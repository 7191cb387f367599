#pragma once

#include "ui/kit/frame.hpp"

namespace lockstep::ui {

/// Draws the embedded player in place of the page, if that is what this is. Returns whether it did.
bool drawPlayer(Frame& frame);

}  // namespace lockstep::ui
