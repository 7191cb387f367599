#pragma once

#include "cli/puzzles.hpp"
#include "core/quick_solver.hpp"

namespace lockstep::cli {

struct SolveOptions {
    PuzzleOptions puzzles;
    bool json = false;
    bool explore = false;
    std::size_t megabytes = kDefaultMemoryBudget >> 20;

    [[nodiscard]] bool wantsSummary() const { return !json && !puzzles.problem; }
};

/// Solves one puzzle after another, and reports each in the form that the options ask for.
class Answerer {
public:
    Answerer(const SolveOptions& options, Language language, std::size_t memoryBudget, Report& report)
        : options_(options), language_(language), memoryBudget_(memoryBudget), report_(report) {}

    void answer(const Puzzle& puzzle, int line);
    /// Whether any search so far has outgrown the budget.
    [[nodiscard]] bool ranOut() const { return ranOut_; }

private:
    /// These return whether the search fitted in the budget.
    bool answerAsJudge(const Puzzle& puzzle, Problem problem);
    bool answerInFull(const Puzzle& puzzle);

    const SolveOptions& options_;
    Language language_;
    std::size_t memoryBudget_;
    Report& report_;
    QuickSolver quickSolver_;
    bool printedSummary_ = false;
    bool ranOut_ = false;
};

}  // namespace lockstep::cli
