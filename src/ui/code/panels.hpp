#pragma once

#include "ui/kit/frame.hpp"

// The Code view and its parts.
namespace lockstep::ui {

void drawCode(Frame& frame, const Rect& whole);
void drawListing(Frame& frame, const Rect& area);
/// The variables above the queue.
void drawWatchColumn(Frame& frame, Rect area);
/// The same in `kWatchRowsHeight`, for a narrow panel.
void drawWatchRows(Frame& frame, Rect area);
inline constexpr float kWatchRowsHeight = 59;

}  // namespace lockstep::ui
