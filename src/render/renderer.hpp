#pragma once

#include "render/board_pass.hpp"

namespace lockstep::render {

/// Draws scenes, all but their labels, into the current framebuffer. Make a new one when the context is new.
class Renderer {
public:
    Renderer();

    /// Sets the viewport and fills it.
    static void clear(const Target& target, app::Color color);
    void draw(const app::Scene& scene, const Target& target, const app::Rect& clip);

private:
    BoardPass boards_;
    Program curves_;
    Program sprites_;
};

}  // namespace lockstep::render
