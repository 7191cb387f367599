#include "lab/suite.hpp"

#include "core/search.hpp"
#include "lab/exposing.hpp"
#include "lab/suite/aimed.hpp"

namespace lockstep::lab {
namespace {

constexpr std::size_t kAimedCount = 112;

}  // namespace

bool isWithinStateBound(Problem problem, const Board& board) {
    const auto floor = static_cast<std::size_t>(board.count(Terrain::floor));
    if (floor * floor <= kMostSuiteStates) return true;
    // Our search takes two equal pieces in either order for one state, and most programs take them for two.
    return solve({board, rulesOf(problem)}, {.explore = true, .stateBudget = kMostSuiteStates / 2}).complete;
}

Suite::Suite(Problem problem, std::uint64_t seed)
    : problem_(problem), seed_(seed), mistakeBoards_(mistakeBoards(problem)) {}

std::size_t Suite::requiredCount() const {
    return mistakeCount() + kSizeBoardCount;
}

Case Suite::at(std::size_t index) const {
    if (index < mistakeCount()) return {mistakeBoards_[index], CaseKind::mistake};
    Random random(Random(seed_).next() + index);
    if (index < requiredCount()) return {sizeBoard(problem_, index - mistakeCount(), random), CaseKind::size};
    if (index < requiredCount() + kAimedCount) {
        return {aimedBoard(problem_, index - requiredCount(), random), CaseKind::aimed};
    }
    return {anyBoard(problem_, random), CaseKind::random};
}

}  // namespace lockstep::lab
