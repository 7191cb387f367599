#pragma once

#include <map>

#include "app/actions.hpp"
#include "app/scene/scene.hpp"
#include "app/session.hpp"

struct ImDrawList;
struct ImDrawCmd;

namespace lockstep::ui {

using app::Color;
using app::Point;
using app::Rect;

/// What has come in since the last pass, beyond the pointer's place and buttons, which ImGui holds.
struct Input {
    /// Every place the pointer has been, so that a fast stroke keeps its shape.
    std::vector<Point> trail;
    /// The wheel's turn, in pixels.
    Point scroll;
    /// A pinch, about the pointer.
    float zoom = 1;
    Point pan;
    /// The last pointer was a finger.
    bool touch = false;
    /// The press under way is void.
    bool cancelled = false;
    /// The control that a keyboard or a screen reader has pressed, or has just come to.
    std::string activated;
    std::string focused;
};

/// `mark` is for `locate` alone. The others are mirrored in the DOM, for Tab and for screen readers.
enum class Role : std::uint8_t { mark, button, toggle, panel };

struct Control {
    std::string name;
    std::string label;
    Rect area;
    Role role = Role::button;
    bool selected = false;
    bool enabled = true;
};

/// What one pass leaves for the platform.
struct Output {
    /// Their areas are clipped to what can be seen.
    std::vector<Control> controls;
    /// Controls before this one lie under an open menu.
    std::size_t firstReachable = 0;
    std::vector<app::Scene> scenes;
    std::optional<app::BoardFrame> board;
    Rect boardArea;
    /// A CSS cursor.
    const char* cursor = "default";
};

/// Called by ImGui's renderer with the index of a scene, at its place among the interface's own drawing.
using ScenePainter = void (*)(const ImDrawList*, const ImDrawCmd*);

/// One pass of the interface: panels read the session and push actions.
struct Frame {
    const app::Session& session;
    const app::Model& model;
    const app::Palette& palette;
    const Input& input;
    app::Actions& actions;
    Output& output;
    /// Scroll offsets and the like, by control name. It lasts from pass to pass.
    std::map<std::string, float>& memory;
    ScenePainter painter;
    Rect screen;
    /// A phone, either way up: targets are at least 44 pixels.
    bool compact = false;

    [[nodiscard]] std::string say(const Phrase& phrase,
                                  std::initializer_list<PhraseArgument> arguments = {}) const {
        return session.say(phrase, arguments);
    }
    /// The height of an ordinary control.
    [[nodiscard]] float target() const { return compact ? 44 : 34; }
};

}  // namespace lockstep::ui
