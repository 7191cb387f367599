#pragma once

#include <vector>

namespace lockstep::app {

/// One frame of an animation.
struct Shot {
    int depth = 0;
    /// How far the move into `depth` has come.
    float progress = 1;
    int milliseconds = 0;
};

inline constexpr int kMostShots = 240;

/// Runs from depth 0 to the last. The longer the run, the fewer frames a move gets; when even one each is too
/// many, depths are left out evenly.
[[nodiscard]] std::vector<Shot> storyboard(int lastDepth);

}  // namespace lockstep::app
