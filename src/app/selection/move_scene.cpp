#include "app/scene/pieces.hpp"
#include "app/selection/four_moves.hpp"

namespace lockstep::app {
namespace {

/// Shows each piece that falls where it goes down, ringed in the colour of what that means.
void addFalls(Scene& scene, const BoardFrame& frame, const State& from, Direction direction, float radius) {
    const Move move = applyMove(scene.puzzle, from, direction);
    const Point heading = headingOf(direction);
    const Palette& palette = *scene.palette;
    const bool failed = move.result == MoveResult::failed;
    for (std::size_t slot = 0; slot < scene.puzzle.board.pieces().size(); ++slot) {
        const Travel& travel = move.travel[slot];
        if (!travel.fell()) continue;
        const float cells =
            static_cast<float>(travel.distance) - (travel.stop == Stop::fellOffEdge ? 0.5F : 0);
        const Point centre = frame.centreOf(from[slot]) + heading * (cells * frame.cell);
        const PieceKind kind = scene.puzzle.board.pieces()[slot].kind;
        const float side = !failed                   ? 0.F
                           : kind == PieceKind::red  ? -1.F
                           : kind == PieceKind::blue ? 1.F
                                                     : 0.F;
        scene.sprites.push_back({centre, radius, Shape::ring, failed ? palette.bad : palette.good});
        scene.sprites.push_back({centre + Point{side * radius * 0.38F, 0}, radius * 0.42F,
                                 static_cast<Shape>(kind), palette.of(kind)});
    }
}

}  // namespace

void addMoveMiniature(Scene& scene, const Rect& area, const MoveCard& card) {
    if (card.hidden) {
        addMiniature(scene, area, card.from, 0.5F);
        return;
    }
    const BoardFrame frame = addMiniature(scene, area, applyMove(scene.puzzle, card.from, card.direction).to);
    addTracks(scene, frame, card.from, {&card.direction, 1});
    addFalls(scene, frame, card.from, card.direction, std::max(frame.cell * 0.55F, 6.5F));
}

bool needsCloseUps(const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    return puzzle.rules.motion == Motion::step && board.pieces().size() <= 4 &&
           std::max(board.rows(), board.columns()) > 20;
}

void addMoveCloseUp(Scene& scene, const Rect& area, const MoveCard& card, std::size_t slot) {
    if (card.from[slot] == kNowhere) return;
    BoardFrame frame{{}, std::floor(std::min(area.width, area.height) / 3), 2};
    frame.origin = area.centre() - frame.centreOf(card.from[slot]);
    scene.boards.push_back({frame});
    const PieceStyle style{.radius = 0.42F};
    if (card.hidden) return addPose(scene, frame, poseOf(scene.puzzle.board, card.from), style);
    addRings(scene, frame, card.from, 0.7F);
    addFalls(scene, frame, card.from, card.direction, frame.cell * 0.55F);
    addPose(scene, frame, poseOf(scene.puzzle, card.from, card.direction, 1), style);
}

void addMovePreview(Scene& scene, const BoardFrame& frame, const State& from, Direction direction,
                    float progress) {
    addRings(scene, frame, from);
    addTracks(scene, frame, from, {&direction, 1}, 1.3F);
    if (progress >= 1) addFalls(scene, frame, from, direction, std::max(frame.cell * 0.55F, 13.F));
    addPose(scene, frame, poseOf(scene.puzzle, from, direction, progress));
}

}  // namespace lockstep::app
