#include "lab/model.hpp"

#include <algorithm>

#include "lab/models/problem_set.hpp"

namespace lockstep::lab {
namespace {

struct Variant {
    Mistake mistake;
    std::uint32_t habits;
    ProblemSet problems;
};

/// A depth-first search that misses no path is right for 13459, which asks only whether there is one.
constexpr ProblemSet kLimitedAndCounted = kLimited & ~only(Problem::boj13459);

constexpr Variant kVariants[] = {
    {Mistake::visitedOnePiece, leavesStartUnmarked, kAllProblems},
    {Mistake::visitedOnePiece, sortsPieces, kCoins | kMeet},
    {Mistake::visitedOnePiece, checksGoalLate, kMeet},
    {Mistake::visitedOnePiece, checksGoalLate | sortsPieces, kMeet},
    {Mistake::visitedSeparately, leavesStartUnmarked, kAllProblems},
    {Mistake::visitedSeparately, sortsPieces, kCoins | kMeet},
    {Mistake::visitedSeparately, checksGoalLate, kMeet},
    {Mistake::visitedSeparately, checksGoalLate | sortsPieces, kMeet},
    {Mistake::visitedAimedCells, skipsStillMoves, kCoins | kMeet},
    {Mistake::visitedAimedCells, clampsToEdge, kMeet},
    {Mistake::visitedAimedCells, checksGoalLate, kMeet},
    {Mistake::visitedAimedCells, checksGoalLate | clampsToEdge, kMeet},
    {Mistake::firstFound, usesStack, kAllProblems},
    {Mistake::firstFound, usesStack | checksGoalLate, kAllProblems},
    {Mistake::firstFound, usesStack | marksLate, kAllProblems},
    {Mistake::firstFound, marksLate, kLimited},
    {Mistake::firstFound, checksLimitLast, kLimited},
    {Mistake::firstFound, unmarksOnReturn, kLimitedAndCounted},
    {Mistake::firstFound, keepsNoTable, kLimitedAndCounted},
    {Mistake::firstFound, keepsNoTable | skipsStillMoves, kLimitedAndCounted},
    {Mistake::firstFound, leavesStartUnmarked, kAllProblems & ~kLimited},
    {Mistake::firstFound, turnsEachMove | keepsNoTable, kLimitedAndCounted& kMarbles},
    {Mistake::firstFound, turnsEachMove | leavesStartUnmarked, only(Problem::boj15653)},
    {Mistake::abortOnFailure, checksGoalLate, kAllProblems},
    {Mistake::blueFallIgnored, neverChecksBlue, kMarbles},
    {Mistake::blueFallIgnored, blueRollsOut, kMarbles},
    {Mistake::blueFallIgnored, blueRollsOut | neverChecksBlue, kMarbles},
    {Mistake::redMovesFirst, fallenRedBlocks, kMarbles},
    {Mistake::holePassedOver, checksHoleAfterCollision, kMarbles},
    {Mistake::holePassedOver, checksHoleAfterCollision | checksHoleBeforeCollision, kMarbles},
    {Mistake::stillPieceSkipsMove, dropsWinningMoves, kAllProblems},
    {Mistake::rowsColumnsSwapped, seesWallsBeyond, kCoins},
};

}  // namespace

std::vector<Order> allOrders() {
    std::vector<Order> orders;
    Order order = kDirections;
    do {
        orders.push_back(order);
    } while (std::next_permutation(order.begin(), order.end()));
    return orders;
}

std::vector<Model> variantsOf(Problem problem, Mistake mistake, const Order& order) {
    std::vector<Model> models{{mistake, order}};
    for (const Variant& variant : kVariants) {
        if (variant.mistake == mistake && holds(variant.problems, problem)) {
            models.push_back({mistake, order, variant.habits});
        }
    }
    return models;
}

std::vector<Model> modelsOf(Problem problem) {
    std::vector<Model> models{Model{}};
    for (const Mistake mistake : mistakesOf(problem)) {
        const std::vector<Order> orders = dependsOnOrder(mistake) ? allOrders() : std::vector{kDirections};
        for (Model model : variantsOf(problem, mistake, kDirections)) {
            for (const Order& order : orders) {
                model.order = order;
                models.push_back(model);
            }
        }
    }
    return models;
}

}  // namespace lockstep::lab
