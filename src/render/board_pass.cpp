#include "render/board_pass.hpp"

#include "shaders/board_frag.hpp"
#include "shaders/board_vert.hpp"

namespace lockstep::render {
namespace {

constexpr int kPlanes = 3;

void uploadPlane(int plane, const std::vector<app::Color>& texels, int rows) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, plane * kMaxSide, kMaxSide, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels.data());
}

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
    glBindTexture(GL_TEXTURE_2D, texture_);
    // Nearly every scene of a frame shows the same board.
    if (uploaded_ != board) {
        std::vector<app::Color> texels(kMaxCells);
        for (Cell cell = 0; cell < kMaxCells; ++cell)
            texels[cell] = kTerrainTexels[static_cast<std::size_t>(board.terrain(cell))];
        uploadPlane(0, texels, board.rows());
        uploaded_ = board;
    }
    for (int plane = 0; plane < kPlanes - 1; ++plane) {
        if (!scene.tints[plane].empty()) uploadPlane(plane + 1, scene.tints[plane], board.rows());
    }
}

void BoardPass::draw(const app::Scene& scene, const Target& target) {
    if (scene.boards.empty()) return;
    upload(scene);
    const Board& board = scene.puzzle.board;
    program_.use(target);
    glUniform2f(program_.uniform("size"), static_cast<float>(board.columns()),
                static_cast<float>(board.rows()));
    glUniform1i(program_.uniform("edgeDrops"), scene.puzzle.rules.edge == Edge::fall ? 1 : 0);
    glUniform2f(program_.uniform("tintStrength"), scene.tints[0].empty() ? 0 : 1,
                scene.tints[1].empty() ? 0 : 1);
    program_.setColor("wallColor", scene.palette->wall);
    program_.setColor("floorColor", scene.palette->floor);
    program_.setColor("holeColor", scene.palette->hole);
    program_.setColor("goalColor", scene.palette->goodFill);
    program_.draw(std::span(scene.boards));
}

}  // namespace lockstep::render
