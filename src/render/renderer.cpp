#include "render/renderer.hpp"

#include "shaders/curve_frag.hpp"
#include "shaders/curve_vert.hpp"
#include "shaders/sprite_frag.hpp"
#include "shaders/sprite_vert.hpp"

namespace lockstep::render {
namespace {

using app::Curve;
using app::Sprite;

constexpr int kCurveSegments = 20;

GLint pixels(float length, const Target& target) {
    return static_cast<GLint>(std::lround(length * target.scale));
}

}  // namespace

Renderer::Renderer()
    : curves_(shaders::curve_vert, shaders::curve_frag, sizeof(Curve),
              {{4, GL_FLOAT, offsetof(Curve, points)},
               {4, GL_FLOAT, offsetof(Curve, points) + 2 * sizeof(app::Point)},
               {1, GL_FLOAT, offsetof(Curve, width)},
               {4, GL_UNSIGNED_BYTE, offsetof(Curve, color), true}}),
      sprites_(shaders::sprite_vert, shaders::sprite_frag, sizeof(Sprite),
               {{3, GL_FLOAT, offsetof(Sprite, centre)},
                {1, GL_UNSIGNED_BYTE, offsetof(Sprite, shape)},
                {4, GL_UNSIGNED_BYTE, offsetof(Sprite, color), true}}) {}

void Renderer::clear(const Target& target, app::Color color) {
    const auto channel = [&](int shift) { return static_cast<float>(color >> shift & 0xFFU) / 255; };
    glViewport(0, 0, pixels(target.size.x, target), pixels(target.size.y, target));
    glDisable(GL_SCISSOR_TEST);
    glClearColor(channel(0), channel(8), channel(16), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Renderer::draw(const app::Scene& scene, const Target& target, const app::Rect& clip) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixels(clip.x, target), pixels(target.size.y - clip.bottom(), target),
              pixels(clip.width, target), pixels(clip.height, target));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (scene.table) {
        if (!table_) table_.emplace();
        unfinished_ |= table_->draw(*scene.table, target);
    }
    boards_.draw(scene, target);
    if (!scene.curves.empty()) {
        curves_.use(target);
        glUniform1f(curves_.uniform("segments"), kCurveSegments);
        curves_.draw(std::span(scene.curves), 2 * (kCurveSegments + 1));
    }
    if (!scene.sprites.empty()) {
        sprites_.use(target);
        sprites_.draw(std::span(scene.sprites));
    }
}

}  // namespace lockstep::render
