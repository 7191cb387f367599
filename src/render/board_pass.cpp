#include "render/board_pass.hpp"

#include "shaders/board_frag.hpp"
#include "shaders/board_vert.hpp"

namespace lockstep::render {
namespace {

constexpr int kPlanes = 3;

}  // namespace

BoardPass::BoardPass()
    : program_(
          shaders::board_vert, shaders::board_frag, sizeof(app::BoardCopy),
          {{4, GL_FLOAT, offsetof(app::BoardCopy, frame)}, {1, GL_FLOAT, offsetof(app::BoardCopy, opacity)}}),
      texture_(makeTexture()) {
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, kMaxSide, kMaxSide * kPlanes);
}

void BoardPass::upload(const app::Scene& scene) {
    constexpr std::array<app::Color, 3> kTerrainTexels{0, app::rgb(0xFF0000), app::rgb(0x00FF00)};
    const Board& board = scene.puzzle.board;
    texels_.assign(std::size_t{kMaxCells} * kPlanes, 0);
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Cell cell = cellAt(row, column);
            texels_[cell] = kTerrainTexels[static_cast<std::size_t>(board.terrain(cell))];
        }
    }
    auto plane = texels_.begin();
    for (const auto& tints : scene.tints) std::ranges::copy(tints, plane += kMaxCells);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kMaxSide, kMaxSide * kPlanes, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels_.data());
}

void BoardPass::draw(const app::Scene& scene, const Target& target) {
    if (scene.boards.empty()) return;
    upload(scene);
    const Board& board = scene.puzzle.board;
    program_.use(target);
    glUniform2f(program_.uniform("size"), static_cast<float>(board.columns()),
                static_cast<float>(board.rows()));
    glUniform1i(program_.uniform("edgeDrops"), scene.puzzle.rules.edge == Edge::fall ? 1 : 0);
    program_.setColor("wallColor", scene.palette->wall);
    program_.setColor("floorColor", scene.palette->floor);
    program_.setColor("holeColor", scene.palette->hole);
    program_.setColor("goalColor", scene.palette->goodFill);
    program_.draw(std::span(scene.boards));
}

}  // namespace lockstep::render
