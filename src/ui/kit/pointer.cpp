#include "ui/kit/pointer.hpp"

#include <imgui.h>

#include "app/navigation.hpp"
#include "ui/kit/paint.hpp"

namespace lockstep::ui {
namespace {

constexpr float kClickSlack = 6;

bool submit(Frame& frame, Control control, ImGuiButtonFlags flags) {
    const Rect area = control.area;
    ImGui::SetCursorScreenPos({area.x, area.y});
    ImGui::SetNextItemAllowOverlap();
    const bool clicked = ImGui::InvisibleButton(
        control.name.c_str(), {std::max(area.width, 1.F), std::max(area.height, 1.F)}, flags);
    if (frame.input.focused == control.name) {
        frame.memory["focus-top"] = area.y;
        frame.memory["focus-bottom"] = area.bottom();
    }
    control.area = area.clippedTo(Clip::current());
    frame.output.controls.push_back(std::move(control));
    return clicked && !frame.input.cancelled;
}

}  // namespace

Point pointerPosition() {
    return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y};
}

Interaction interact(Frame& frame, const Control& control, bool repeats) {
    ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, repeats);
    const bool clicked = submit(frame, control, ImGuiButtonFlags_MouseButtonLeft);
    ImGui::PopItemFlag();
    if (!control.enabled) return {};
    const bool hovered = ImGui::IsItemHovered() && !frame.input.touch;
    if (hovered) frame.output.cursor = "pointer";
    return {hovered, ImGui::IsItemActive(), clicked || frame.input.activated == control.name};
}

void mark(Frame& frame, std::string name, const Rect& area) {
    frame.output.controls.push_back({std::move(name), {}, area.clippedTo(Clip::current()), Role::mark});
}

Gesture panel(Frame& frame, const std::string& name, std::string label, const Rect& area) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool clicked = submit(frame, {name, std::move(label), area, Role::panel, frame.model.focus == name},
                                ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                    ImGuiButtonFlags_MouseButtonMiddle);
    Gesture gesture{pointerPosition(), ImGui::IsItemHovered(), ImGui::IsItemActivated(),
                    ImGui::IsItemActive(), ImGui::IsItemDeactivated()};
    for (const int button : {ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (io.MouseDown[button] || io.MouseReleased[button]) gesture.button = button;
    }
    gesture.clicked = clicked && io.MouseDragMaxDistanceSqr[gesture.button] < kClickSlack * kClickSlack;
    if (gesture.held && !gesture.pressed) gesture.drag = {io.MouseDelta.x, io.MouseDelta.y};
    if (ImGui::IsWindowHovered() && area.clippedTo(Clip::current()).contains(gesture.position)) {
        gesture.scroll = frame.input.scroll;
        gesture.zoom = frame.input.zoom;
        gesture.pan = frame.input.pan;
    }
    if (gesture.pressed) frame.actions.push(app::Focus{name});
    return gesture;
}

}  // namespace lockstep::ui
