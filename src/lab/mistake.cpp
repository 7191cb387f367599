#include "lab/mistake.hpp"

#include "lab/models/problem_set.hpp"
#include "text/mistakes.hpp"

namespace lockstep::lab {
namespace {

using namespace text::mistakes;

struct Entry {
    std::string_view id;
    ProblemSet problems;
    MistakeText text;
};

constexpr std::array<Entry, kMistakeCount> kEntries{{
    {"limit-one-over", kLimited, {limitOneOver, limitOneOverDoes, limitOneOverFix}},
    {"limit-one-under", kLimited, {limitOneUnder, limitOneUnderDoes, limitOneUnderFix}},
    {"limit-ignored", kLimited, {limitIgnored, limitIgnoredDoes, limitIgnoredFix}},
    {"limit-applied", kUnlimited, {limitApplied, limitAppliedDoes, limitAppliedFix}},
    {"visited-one-piece", kAllProblems, {visitedOnePiece, visitedOnePieceDoes, visitedOnePieceFix}},
    {"visited-separately", kAllProblems, {visitedSeparately, visitedSeparatelyDoes, visitedSeparatelyFix}},
    {"visited-aimed-cells", kCoins | kMeet, {visitedAimedCells, visitedAimedCellsDoes, visitedAimedCellsFix}},
    {"first-found", kAllProblems, {firstFound, firstFoundDoes, firstFoundFix}},
    {"abort-on-failure", kMarbles | kCoins, {abortOnFailure, abortOnFailureDoes, abortOnFailureFix}},
    {"both-fall-wins", kMarbles | kCoins, {bothFallWins, bothFallWinsDoes, bothFallWinsFix}},
    {"blue-fall-ignored", kMarbles, {blueFallIgnored, blueFallIgnoredDoes, blueFallIgnoredFix}},
    {"marbles-overlap", kMarbles, {marblesOverlap, marblesOverlapDoes, marblesOverlapFix}},
    {"wrong-marble-backs-off",
     kMarbles,
     {wrongMarbleBacksOff, wrongMarbleBacksOffDoes, wrongMarbleBacksOffFix}},
    {"red-moves-first", kMarbles, {redMovesFirst, redMovesFirstDoes, redMovesFirstFix}},
    {"hole-passed-over", kMarbles, {holePassedOver, holePassedOverDoes, holePassedOverFix}},
    {"still-piece-skips-move",
     kAllProblems,
     {stillPieceSkipsMove, stillPieceSkipsMoveDoes, stillPieceSkipsMoveFix}},
    {"rows-columns-swapped", kCoins, {rowsColumnsSwapped, rowsColumnsSwappedDoes, rowsColumnsSwappedFix}},
}};

const Entry& entryOf(Mistake mistake) {
    return kEntries[static_cast<std::size_t>(mistake)];
}

}  // namespace

std::string_view nameOf(Mistake mistake) {
    return entryOf(mistake).id;
}

std::optional<Mistake> parseMistake(std::string_view id) {
    for (std::size_t index = 0; index < kMistakeCount; ++index) {
        if (kEntries[index].id == id) return static_cast<Mistake>(index);
    }
    return std::nullopt;
}

const MistakeText& textOf(Mistake mistake) {
    return entryOf(mistake).text;
}

bool appliesTo(Mistake mistake, Problem problem) {
    return holds(entryOf(mistake).problems, problem);
}

std::vector<Mistake> mistakesOf(Problem problem) {
    std::vector<Mistake> mistakes;
    for (std::size_t index = 0; index < kMistakeCount; ++index) {
        if (holds(kEntries[index].problems, problem)) mistakes.push_back(static_cast<Mistake>(index));
    }
    return mistakes;
}

bool dependsOnOrder(Mistake mistake) {
    return mistake == Mistake::visitedOnePiece || mistake == Mistake::visitedSeparately ||
           mistake == Mistake::visitedAimedCells || mistake == Mistake::firstFound ||
           mistake == Mistake::abortOnFailure;
}

}  // namespace lockstep::lab
