#include "app/editing/strokes.hpp"
#include "app/navigation.hpp"
#include "app/scene/board_scene.hpp"
#include "icons.hpp"
#include "text/editor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels.hpp"
#include "ui/play.hpp"

namespace lockstep::ui {
namespace {

constexpr float kZoomPerPixel = 0.002F;
constexpr float kZoomStep = 1.5F;
/// Boards with cells smaller than this get buttons to zoom.
constexpr float kSmallCell = 22;

std::optional<Cell> cellUnder(const Board& board, const app::BoardFrame& frame, Point point) {
    const int row = frame.rowAt(point);
    const int column = frame.columnAt(point);
    return board.contains(row, column) ? std::optional(cellAt(row, column)) : std::nullopt;
}

void continueStroke(Frame& frame, const app::BoardFrame& board, const Gesture& gesture) {
    if (frame.input.cancelled) return frame.actions.push(app::CancelStroke{});
    for (const Point point : frame.input.trail)
        frame.actions.push(app::ContinueStroke{board.rowAt(point), board.columnAt(point)});
    if (gesture.released) frame.actions.push(app::EndStroke{});
}

void moveCamera(Frame& frame, const Rect& area, const app::BoardFrame& board, const Gesture& gesture) {
    const float zoom = gesture.zoom * std::exp(-gesture.scroll.y * kZoomPerPixel);
    const bool swiping = frame.model.mode == app::Mode::play && gesture.button == 0;
    const Point pan =
        gesture.pan + (frame.model.stroke || swiping ? Point{} : gesture.drag) - Point{gesture.scroll.x, 0};
    if (zoom == 1 && pan == Point{}) return;
    frame.actions.push(app::MoveCamera{zoom, (gesture.position - area.centre()) * (1 / board.cell),
                                       pan * (-1 / board.cell)});
}

void follow(Frame& frame, const app::BoardFrame& board, const Gesture& gesture) {
    const app::Model& model = frame.model;
    const auto cell =
        gesture.hovered ? cellUnder(frame.session.board(), board, gesture.position) : std::nullopt;
    const bool editable = boardIsEditable(frame.session);
    // The keyboard points too, so the mouse takes over only when it moves.
    if (cell != model.pointedCell && (!frame.input.trail.empty() || !model.keyCell))
        frame.actions.push(app::PointAt{cell});
    if (gesture.pressed) {
        if (editable && cell && gesture.button != 2)
            frame.actions.push(app::BeginStroke{*cell, gesture.button == 1});
    } else if (model.stroke && (gesture.held || gesture.released)) {
        continueStroke(frame, board, gesture);
    } else if (gesture.clicked && gesture.button == 0 && cell && !editable) {
        frame.actions.push(app::ClickCell{*cell});
    }
    if (!cell || !editable) return;
    const bool movable = model.tool != app::Tool::erase && app::carriedAt(frame.session.board(), *cell);
    frame.output.cursor = model.stroke ? (model.stroke->underneath ? "grabbing" : "crosshair")
                          : movable    ? "grab"
                                       : "crosshair";
}

void drawZoomButtons(Frame& frame, Rect area) {
    const float zoom = frame.model.camera.zoom;
    Rect column = area.takeRight(frame.target());
    const auto offer = [&](const char* name, const Phrase& phrase, const char* glyph, const char* key,
                           bool enabled) {
        return button(frame, column.takeTop(frame.target(), 4),
                      {.name = name,
                       .label = frame.say(phrase),
                       .icon = glyph,
                       .showLabel = false,
                       .look = Look::raised,
                       .enabled = enabled,
                       .key = key});
    };
    if (!frame.compact) {
        if (offer("zoom-in", text::editor::zoomIn, icon::zoomIn, "+", true))
            frame.actions.push(app::MoveCamera{kZoomStep});
        if (offer("zoom-out", text::editor::zoomOut, icon::zoomOut, "-", zoom > 1))
            frame.actions.push(app::MoveCamera{1 / kZoomStep});
    }
    if (zoom > 1 && offer("zoom-fit", text::editor::fit, icon::maximize, "0", true))
        frame.actions.push(app::FitBoard{});
}

}  // namespace

void drawBoard(Frame& frame, const Rect& area) {
    const Board& drawing = frame.session.board();
    const bool small = app::fitBoard(drawing, area).cell < kSmallCell && !frame.compact;
    // The buttons get a margin of their own, so that they cover no cell until the board is zoomed.
    Rect fitted = area.inset(small ? frame.target() + 2 : 4, 4);
    // Pieces that drop off the edge need somewhere to be seen falling.
    if (frame.session.puzzle().rules.edge == Edge::fall)
        fitted = fitted.inset(std::min(app::fitBoard(drawing, fitted).cell, fitted.height / 4) * 0.36F);
    const app::BoardFrame board = app::fitBoard(drawing, fitted, frame.model.camera);
    const Clip clip(area);
    const Gesture gesture = panel(frame, "board", frame.say(text::editor::board), area);
    follow(frame, board, gesture);
    if (frame.model.mode == app::Mode::play) followSwipe(frame, gesture);
    moveCamera(frame, area, board, gesture);
    paint(frame, boardScene(frame.session, board));
    frame.output.board = board;
    frame.output.boardArea = area;
    if (small || frame.model.camera.zoom > 1) drawZoomButtons(frame, area.inset(0, 4));
}

}  // namespace lockstep::ui
