#pragma once

#include "app/scene/pose.hpp"
#include "app/scene/scene.hpp"

// The parts from which every picture of a state is made.
namespace lockstep::app {

struct PieceStyle {
    /// In cells.
    float radius = 0.38F;
    float opacity = 1;
    /// The line that ties the pieces into one state; 0 for none.
    Color tether = 0;
    float tetherWidth = 2.5F;
    /// Shifts reds left and blues right by this many cells, so that ghosts of both show on one cell.
    float spread = 0;
};

void addPose(Scene& scene, const BoardFrame& frame, const Pose& pose, const PieceStyle& style = {});
/// Dashed rings where the pieces of a state stand.
void addRings(Scene& scene, const BoardFrame& frame, const State& state, float opacity = 1);
/// The tracks that these moves leave, the later ones stronger.
void addTracks(Scene& scene, const BoardFrame& frame, State from, std::span<const Direction> moves,
               float opacity = 1);
/// A small copy of the board with this state on it. Returns where it went.
BoardFrame addMiniature(Scene& scene, const Rect& area, const State& state, float opacity = 1);

}  // namespace lockstep::app
