#include "app/maze/board.hpp"
#include "app/scene/figures.hpp"
#include "app/session.hpp"
#include "app/watch/watching.hpp"

namespace lockstep::app {
namespace {

using Role = Sighting::Role;

/// Beyond this many, tethers would hide the board.
constexpr std::ptrdiff_t kMostTethers = 40;
constexpr float kLeastCellForNumbers = 20;

Pose poseOf(const Sighting& sighting) {
    Pose pose;
    for (const auto& figure : sighting.figures) {
        if (figure) pose.push_back(*figure);
    }
    return pose;
}

/// A lone figure's cell is coloured by its depth, as the wave is. Each of several tints its own cells.
void addReached(Scene& scene, const BoardFrame& frame, const Sighting& sighting, int deepest, bool numbered) {
    const Palette& palette = *scene.palette;
    for (const FigurePose& piece : poseOf(sighting)) {
        const Spot spot = *piece.figure.spot;
        if (!scene.drawing().contains(spot)) continue;
        if (sighting.figures.size() > 1) {
            scene.tint(spot, faded(palette.of(piece.figure.look), 0.2F),
                       sideOf(piece.figure.look) > 0 ? 1 : 0);
            continue;
        }
        const float share = 2 * static_cast<float>(sighting.depth) / static_cast<float>(std::max(deepest, 1));
        const Color color = share < 1 ? mix(palette.firstDepth, palette.middleDepth, share)
                                      : mix(palette.middleDepth, palette.lastDepth, share - 1);
        scene.tint(spot, faded(color, 0.5F));
        addBreach(scene, frame, spot);
        if (numbered && scene.drawing()[spot] == kFloor)
            scene.labels.push_back({frame.centreOf(spot), std::round(std::min(frame.cell * 0.36F, 18.F)),
                                    std::to_string(sighting.depth), faded(palette.text, 0.8F)});
    }
}

void addMove(Scene& scene, const BoardFrame& frame, const Sighting* from, Sighting to, float progress) {
    const Palette& palette = *scene.palette;
    const Color tone = to.role == Role::wrong   ? palette.bad
                       : to.role == Role::right ? palette.good
                                                : palette.accent;
    for (std::size_t slot = 0; slot < to.figures.size(); ++slot) {
        std::optional<FigurePose>& piece = to.figures[slot];
        if (!piece) continue;
        if (to.role != Role::queued)
            scene.sprites.push_back(
                {frame.origin + piece->at * frame.cell, std::max(frame.cell / 2, 9.F), Shape::outline, tone});
        if (from == nullptr || !from->figures[slot]) continue;
        const Point start = from->figures[slot]->at;
        piece->at = mix(start, piece->at, smoothStep(progress));
        scene.line(frame.origin + start * frame.cell, frame.origin + piece->at * frame.cell,
                   std::clamp(frame.cell * 0.07F, 2.F, 5.F), faded(palette.of(piece->figure.look), 0.75F));
        // By the rules a figure beyond the edge is gone, though a program may go on with it there.
        if (to.role != Role::right || scene.drawing().contains(*piece->figure.spot)) continue;
        addPose(scene, frame, {*piece}, {.radius = 0.24F, .opacity = 0.4F});
        piece.reset();
    }
    addPose(scene, frame, poseOf(to), {.radius = to.role == Role::queued ? 0.22F : FigureStyle{}.radius});
}

}  // namespace

void Watching::draw(const Session& session, const Sightings& picture, const BoardFrame& frame,
                    Scene& scene) const {
    const Palette& palette = *scene.palette;
    scene.boards.push_back({frame});
    const auto found = std::ranges::find(picture, Role::taken, &Sighting::role);
    const Sighting* taken = found == picture.end() ? nullptr : &*found;
    const bool moves =
        std::ranges::any_of(picture, [](const Sighting& each) { return each.role > Role::taken; });
    if (taken != nullptr)
        session.feature<MazeBoard>().addFire(scene,
                                             static_cast<float>(taken->depth) + (moves ? progress_ : 0));

    int deepest = 0;
    Drawing occupied(scene.drawing().rows(), scene.drawing().columns());
    for (const Sighting& sighting : picture) {
        deepest = std::max(deepest, sighting.depth);
        const auto& first = sighting.figures.front();
        if (sighting.role != Role::reached && first && occupied.contains(*first->figure.spot))
            occupied[*first->figure.spot] = kWall;
    }
    const bool tethered = std::ranges::count(picture, Role::waiting, &Sighting::role) <= kMostTethers;
    for (const Sighting& sighting : picture) {
        const Pose pose = poseOf(sighting);
        if (sighting.role == Role::reached) {
            const bool free = !pose.empty() && occupied.contains(*pose[0].figure.spot) &&
                              occupied[*pose[0].figure.spot] == kFloor;
            addReached(scene, frame, sighting, deepest, free && frame.cell >= kLeastCellForNumbers);
        } else if (sighting.role == Role::waiting) {
            addPose(scene, frame, pose,
                    {.radius = pose.size() > 1 ? 0.15F : 0.22F,
                     .opacity = 0.85F,
                     .tether = tethered ? faded(palette.accent, 0.55F) : 0,
                     .tetherWidth = 1.25F,
                     .spread = 0.13F});
        } else if (sighting.role != Role::taken) {
            addMove(scene, frame, taken, sighting, progress_);
        } else if (picture.back().role <= Role::queued) {
            addPose(scene, frame, pose, {.tether = palette.accent});
        } else {
            for (const FigurePose& piece : pose)
                scene.sprites.push_back({frame.origin + piece.at * frame.cell,
                                         std::max(frame.cell * 0.38F, 5.F), Shape::dashedRing,
                                         palette.of(piece.figure.look)});
        }
    }
}

}  // namespace lockstep::app
