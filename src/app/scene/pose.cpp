#include "app/scene/pose.hpp"

#include <numbers>

namespace lockstep::app {
namespace {

/// The share of a move spent travelling; the rest is for the last piece to rebound or fall.
constexpr float kTravelShare = 0.72F;
constexpr float kReboundCells = 0.2F;

float bump(float share) {
    return share < 1 ? std::sin(std::numbers::pi_v<float> * share) * (1 - share) : 0;
}

}  // namespace

Point centreOf(Cell cell) {
    return {static_cast<float>(columnOf(cell)) + 0.5F, static_cast<float>(rowOf(cell)) + 0.5F};
}

float smoothStep(float share) {
    return share * share * (3 - 2 * share);
}

Point headingOf(Direction direction) {
    return {static_cast<float>(columnStep(direction)), static_cast<float>(rowStep(direction))};
}

Pose poseOf(const Board& board, const State& state) {
    Pose pose;
    for (std::size_t slot = 0; slot < board.pieces().size(); ++slot) {
        if (state[slot] != kNowhere) pose.push_back({board.pieces()[slot].kind, centreOf(state[slot])});
    }
    return pose;
}

Pose poseOf(const Puzzle& puzzle, const State& from, Direction direction, float progress) {
    const Move move = applyMove(puzzle, from, direction);
    if (progress >= 1) return poseOf(puzzle.board, move.to);
    const Point heading = headingOf(direction);
    const bool slides = puzzle.rules.motion == Motion::slide;
    float longest = 1;
    for (const Travel& travel : move.travel) longest = std::max<float>(longest, travel.distance);
    const float time = std::min(1.F, progress / kTravelShare);
    const float reach = longest * (slides ? time * time : smoothStep(time));

    Pose pose;
    for (std::size_t slot = 0; slot < puzzle.board.pieces().size(); ++slot) {
        if (from[slot] == kNowhere) continue;
        const Travel& travel = move.travel[slot];
        const auto distance = static_cast<float>(travel.distance);
        const float arrival = kTravelShare * std::sqrt(distance / longest);
        const float after = std::clamp((progress - arrival) / (1 - kTravelShare), 0.F, 1.F);
        float advanced = std::min(distance, reach);
        if (travel.distance == 0) {
            advanced += kReboundCells * bump(time);
        } else if (slides && !travel.fell()) {
            advanced -= kReboundCells * bump(after);
        }
        // A piece that leaves the board starts to drop at the edge, where it can still be seen.
        const float overhang =
            travel.stop == Stop::fellOffEdge ? std::max(0.F, advanced - distance + 0.5F) : 0;
        const float size = travel.fell() ? (1 - after) * (1 - overhang * 0.6F) : 1;
        if (size > 0)
            pose.push_back(
                {puzzle.board.pieces()[slot].kind, centreOf(from[slot]) + heading * advanced, size});
    }
    return pose;
}

}  // namespace lockstep::app
