#pragma once

#include "app/scene/scene.hpp"
#include "render/program.hpp"

namespace lockstep::app {
class DepthGrid;
}

namespace lockstep::render {

/// A copy of a grid on the GPU, brought up to date a few lines a frame.
class GridTexture {
public:
    /// Leaves the texture bound. Returns whether lines are still to be copied.
    bool update(const app::DepthGrid& grid);

private:
    GLuint texture_ = 0;
    int identity_ = 0;
    std::vector<std::uint16_t> lineCounts_;
    /// Where the last frame left off, so that every line gets its turn while the search goes on.
    std::size_t next_ = 0;
};

/// Draws the visited table from textures of its depths, so that stepping uploads nothing. A dot is
/// coloured once, off screen, however many device pixels it covers.
class TablePass {
public:
    TablePass();
    /// Returns whether it needs another frame to finish.
    bool draw(const app::TablePicture& picture, const Target& target);

private:
    void makeRoomForDots(GLsizei side);
    bool colourDots(const app::TablePicture& picture);

    Program colourer_;
    Program spreader_;
    GLuint dots_;
    GLsizei dotsSide_ = 0;
    GLuint framebuffer_ = 0;
    GridTexture entries_;
    GridTexture blocks_;
};

}  // namespace lockstep::render
