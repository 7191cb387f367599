#include "render/table_pass.hpp"

#include "app/table/table_picture.hpp"
#include "shaders/table_dots_frag.hpp"
#include "shaders/table_frag.hpp"
#include "shaders/table_vert.hpp"

namespace lockstep::render {
namespace {

using app::DepthGrid;

/// 2 MB.
constexpr std::size_t kLinesPerFrame = 256;

/// The dots in view, counted from the table's corner.
app::Rect dotsInView(const app::TablePicture& picture) {
    const float side = picture.frame.side * static_cast<float>(picture.blend);
    const app::Point first = (picture.area.corner() - picture.frame.origin) * (1 / side);
    return {std::max(0.F, std::floor(first.x)), std::max(0.F, std::floor(first.y)),
            std::ceil(picture.area.width / side) + 2, std::ceil(picture.area.height / side) + 2};
}

void setDots(const Program& program, const app::TablePicture& picture) {
    const app::Rect dots = dotsInView(picture);
    glUniform2i(program.uniform("firstDot"), static_cast<GLint>(dots.x), static_cast<GLint>(dots.y));
    glUniform1i(program.uniform("blend"), picture.blend);
}

/// Sends drawing to a texture while it lives, as it is and all of it.
class Offscreen {
public:
    Offscreen(GLuint framebuffer, GLuint texture, app::Point size) {
        glGetIntegerv(GL_FRAMEBUFFER_BINDING, &framebuffer_);
        glGetIntegerv(GL_VIEWPORT, viewport_.data());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
    }
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
        glEnable(GL_SCISSOR_TEST);
        glEnable(GL_BLEND);
    }

private:
    GLint framebuffer_ = 0;
    std::array<GLint, 4> viewport_{};
};

}  // namespace

bool GridTexture::update(const DepthGrid& grid) {
    const std::vector<std::uint16_t>& wanted = grid.lineCounts();
    if (identity_ != grid.identity()) {
        identity_ = grid.identity();
        if (texture_ != 0) glDeleteTextures(1, &texture_);
        texture_ = makeTexture();
        // WebGL clears a new texture, so empty lines need no copying.
        glTexStorage2D(GL_TEXTURE_2D, 1, GL_R16UI, DepthGrid::kLineLength,
                       static_cast<GLsizei>(wanted.size()));
        lineCounts_.assign(wanted.size(), 0);
        next_ = 0;
    }
    glBindTexture(GL_TEXTURE_2D, texture_);
    for (std::size_t left = kLinesPerFrame, passed = 0; left > 0 && passed < wanted.size();) {
        std::size_t run = 0;
        for (; run < left && next_ + run < wanted.size() && lineCounts_[next_ + run] != wanted[next_ + run];
             ++run)
            lineCounts_[next_ + run] = wanted[next_ + run];
        if (run > 0) {
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, static_cast<GLint>(next_), DepthGrid::kLineLength,
                            static_cast<GLsizei>(run), GL_RED_INTEGER, GL_UNSIGNED_SHORT, grid.line(next_));
        }
        left -= run;
        passed += std::max<std::size_t>(run, 1);
        next_ = (next_ + std::max<std::size_t>(run, 1)) % wanted.size();
    }
    return lineCounts_ != wanted;
}

TablePass::TablePass()
    : colourer_(shaders::table_vert, shaders::table_dots_frag, sizeof(app::Rect), {{4, GL_FLOAT, 0}}),
      spreader_(shaders::table_vert, shaders::table_frag, sizeof(app::Rect), {{4, GL_FLOAT, 0}}),
      dots_(makeTexture()) {
    glGenFramebuffers(1, &framebuffer_);
}

void TablePass::makeRoomForDots(GLsizei side) {
    if (side <= dotsSide_) return;
    dotsSide_ = side;
    glBindTexture(GL_TEXTURE_2D, dots_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

bool TablePass::colourDots(const app::TablePicture& picture) {
    const app::Rect dots = dotsInView(picture);
    const app::Rect whole{0, 0, dots.width, dots.height};
    makeRoomForDots(static_cast<GLsizei>(std::max(dots.width, dots.height)));
    const DepthGrid& grid = picture.contents->entries();
    glActiveTexture(GL_TEXTURE1);
    bool unfinished = blocks_.update(picture.contents->blocks());
    glActiveTexture(GL_TEXTURE0);
    unfinished |= entries_.update(grid);

    const Offscreen offscreen(framebuffer_, dots_, {dots.width, dots.height});
    colourer_.use({{dots.width, dots.height}});
    setDots(colourer_, picture);
    glUniform1i(colourer_.uniform("blocks"), 1);
    glUniform1i(colourer_.uniform("mirrored"), grid.mirrored() ? 1 : 0);
    glUniform1f(colourer_.uniform("faintest"), picture.faintest);
    glUniform1f(colourer_.uniform("laterOpacity"), picture.laterOpacity);
    glUniform2i(colourer_.uniform("size"), grid.columns(), grid.rows());
    glUniform2i(colourer_.uniform("depths"), picture.cursorDepth, picture.lastDepth);
    colourer_.setColor("firstColor", picture.ramp[0]);
    colourer_.setColor("middleColor", picture.ramp[1]);
    colourer_.setColor("lastColor", picture.ramp[2]);
    colourer_.setColor("frontierColor", picture.frontier);
    colourer_.draw(std::span(&whole, 1));
    return unfinished;
}

bool TablePass::draw(const app::TablePicture& picture, const Target& target) {
    const bool unfinished = colourDots(picture);
    glBindTexture(GL_TEXTURE_2D, dots_);
    spreader_.use(target);
    setDots(spreader_, picture);
    glUniform3f(spreader_.uniform("frame"), picture.frame.origin.x, picture.frame.origin.y,
                picture.frame.side);
    spreader_.setColor("emptyColor", picture.empty);
    spreader_.draw(std::span(&picture.area, 1));
    return unfinished && !picture.growing;
}

}  // namespace lockstep::render
