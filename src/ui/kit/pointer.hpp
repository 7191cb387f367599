#pragma once

#include "ui/kit/frame.hpp"

// What the pointer does to an area. A control submitted later lies over one submitted earlier.
namespace lockstep::ui {

struct Interaction {
    bool hovered = false;
    bool held = false;
    /// By the pointer, a key or a screen reader.
    bool clicked = false;
};

/// Records the control and reads the pointer; the caller draws it.
Interaction interact(Frame& frame, const Control& control, bool repeats = false);
/// Gives an area a name for `locate`.
void mark(Frame& frame, std::string name, const Rect& area);

struct Gesture {
    Point position;
    bool hovered = false;
    bool pressed = false;
    bool held = false;
    bool released = false;
    /// Released near where it was pressed.
    bool clicked = false;
    /// 0 left or a finger, 1 right, 2 middle.
    int button = 0;
    /// How far a held pointer has moved in this pass.
    Point drag;
    /// The wheel and a pinch, while the pointer is over the panel.
    Point scroll;
    float zoom = 1;
    Point pan;
};

/// An area that is dragged, pinched and scrolled, and that takes the arrow keys once pressed or tabbed to.
Gesture panel(Frame& frame, const std::string& name, std::string label, const Rect& area);

[[nodiscard]] Point pointerPosition();

}  // namespace lockstep::ui
