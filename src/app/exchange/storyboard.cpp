#include "app/exchange/storyboard.hpp"

#include <algorithm>

namespace lockstep::app {
namespace {

constexpr int kMostShotsPerMove = 10;
/// With fewer, a move would look like a glitch rather than a slide.
constexpr int kFewestShotsPerMove = 3;
// In milliseconds. A GIF counts in hundredths of a second.
constexpr int kMovingShot = 40;
constexpr int kShortestRest = 80;
constexpr int kLongestRest = 500;
constexpr int kAllRests = 12'000;
constexpr int kFirstRest = 900;
constexpr int kLastRest = 2200;

}  // namespace

std::vector<Shot> storyboard(int lastDepth) {
    std::vector<Shot> shots{{0, 1, kFirstRest}};
    const int steps = std::min(lastDepth, kMostShots - 1);
    for (int step = 1; step <= steps; ++step) {
        const int depth = step * lastDepth / steps;
        const int share = std::min((kMostShots - 1) / steps, kMostShotsPerMove);
        for (int part = 1; part < share && share >= kFewestShotsPerMove; ++part)
            shots.push_back({depth, static_cast<float>(part) / static_cast<float>(share), kMovingShot});
        shots.push_back({depth, 1, std::clamp(kAllRests / steps, kShortestRest, kLongestRest) / 10 * 10});
    }
    shots.back().milliseconds = kLastRest;
    return shots;
}

}  // namespace lockstep::app
