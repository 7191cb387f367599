#include "app/scene/attempt.hpp"

#include "app/scene/pieces.hpp"

namespace lockstep::app {
namespace {

/// A piece that cannot move leaves no track, so an arrow shows which way it was pushed.
void addPushes(Scene& scene, const BoardFrame& frame, const State& from, Direction direction) {
    const Move move = applyMove(scene.puzzle, from, direction);
    const Point heading{static_cast<float>(columnStep(direction)), static_cast<float>(rowStep(direction))};
    const Point across{heading.y, heading.x};
    const float size = std::max(frame.cell, 16.F);
    for (std::size_t slot = 0; slot < from.size(); ++slot) {
        if (from[slot] == kNowhere || move.travel[slot].distance > 0) continue;
        const Point tip = frame.centreOf(from[slot]) + heading * (0.6F * size);
        for (const float side : {-1.F, 1.F})
            scene.line(tip, tip + (across * side - heading) * (0.15F * size), std::max(2.F, 0.05F * size),
                       scene.palette->text);
    }
}

}  // namespace

void addFalls(Scene& scene, const BoardFrame& frame, const State& from, Direction direction) {
    const Move move = applyMove(scene.puzzle, from, direction);
    const Point heading{static_cast<float>(columnStep(direction)), static_cast<float>(rowStep(direction))};
    const Color verdict = move.result == MoveResult::failed ? scene.palette->bad : scene.palette->good;
    const float radius = std::max(frame.cell * 0.56F, 11.F);
    const auto pieces = scene.puzzle.board.pieces();
    for (const bool rings : {true, false}) {
        for (std::size_t slot = 0; slot < pieces.size(); ++slot) {
            const Travel& travel = move.travel[slot];
            if (!travel.fell()) continue;
            const float cells =
                static_cast<float>(travel.distance) - (travel.stop == Stop::fellOffEdge ? 0.7F : 0);
            const Point centre = frame.centreOf(from[slot]) + heading * (cells * frame.cell);
            if (rings) {
                scene.sprites.push_back({centre, radius, Shape::dot, scene.palette->hole});
                scene.sprites.push_back({centre, radius, Shape::ring, verdict});
                continue;
            }
            // Two pieces in one hole lie side by side.
            const float side = move.result != MoveResult::failed ? 0 : slot == 0 ? -0.36F : 0.36F;
            scene.sprites.push_back({centre + Point{side * radius, 0}, radius * 0.36F,
                                     static_cast<Shape>(pieces[slot].kind),
                                     scene.palette->of(pieces[slot].kind)});
        }
    }
}

void addAttempt(Scene& scene, const BoardFrame& frame, const State& from, Direction direction,
                float progress) {
    addRings(scene, frame, from);
    addTracks(scene, frame, from, {&direction, 1});
    addPushes(scene, frame, from, direction);
    if (progress >= 1) addFalls(scene, frame, from, direction);
    addPose(scene, frame, poseOf(scene.puzzle, from, direction, progress), {.tether = scene.palette->accent});
}

}  // namespace lockstep::app
