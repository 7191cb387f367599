#pragma once

#include "ui/kit/frame.hpp"

// The panels, each in the file of its name.
namespace lockstep::ui {

void drawTopBar(Frame& frame, Rect area);
/// Upright or across, as the area is.
void drawToolRail(Frame& frame, Rect area);
void drawBoardCard(Frame& frame, Rect area);
/// The board itself, with its drawing, pointing and zooming.
void drawBoard(Frame& frame, const Rect& area);
void drawAnswer(Frame& frame, Rect area);
void drawTransport(Frame& frame, Rect area);
void drawTimeline(Frame& frame, const Rect& area);
void drawOutcomes(Frame& frame, Rect area);
void drawViewTabs(Frame& frame, Rect area);
/// The view that `Model::view` names.
void drawView(Frame& frame, const Rect& area);
void drawOpenMenu(Frame& frame);

}  // namespace lockstep::ui
