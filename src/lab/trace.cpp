#include "lab/trace.hpp"

#include <algorithm>

#include "core/terms.hpp"
#include "lab/predictor.hpp"
#include "text/mistakes.hpp"

namespace lockstep::lab {

Comparison compare(Problem problem, const Board& board, const Model& model) {
    // The right search shares the habits that would otherwise part the two before the mistake does.
    constexpr unsigned kShared =
        sortsPieces | leavesStartUnmarked | checksGoalLate | marksLate | turnsEachMove;
    const Model corrected{std::nullopt, model.order, model.habits & kShared};

    Predictor predictor(problem, board);
    Comparison comparison;
    std::vector<Step>& wrong = comparison.wrong.steps;
    std::vector<Step>& right = comparison.right.steps;
    comparison.wrong.finding = predictor.run(model, &wrong);
    comparison.right.finding = predictor.run(corrected, &right);
    if (wrong != right) {
        const auto differing = std::mismatch(wrong.begin(), wrong.end(), right.begin(), right.end());
        comparison.parting = static_cast<std::size_t>(differing.first - wrong.begin());
    }
    return comparison;
}

Model modelFor(Problem problem, const Board& board, Mistake mistake, const Order& order) {
    Predictor predictor(problem, board);
    for (const Model& model : variantsOf(problem, mistake, order)) {
        if (predictor.exposes(model)) return model;
    }
    return {mistake, order};
}

const Phrase& phraseOf(StepOutcome outcome) {
    switch (outcome) {
        case StepOutcome::fresh: return lockstep::phraseOf(Outcome::fresh);
        case StepOutcome::seen: return lockstep::phraseOf(Outcome::seen);
        case StepOutcome::still: return lockstep::phraseOf(Outcome::still);
        case StepOutcome::failed: return lockstep::phraseOf(Outcome::failed);
        case StepOutcome::goal: return lockstep::phraseOf(Outcome::goal);
        case StepOutcome::dropped: return text::mistakes::stepDropped;
        case StepOutcome::gaveUp: break;
    }
    return text::mistakes::stepGaveUp;
}

const Phrase& phraseOf(Ending ending) {
    switch (ending) {
        case Ending::goal: return text::mistakes::endingGoal;
        case Ending::exhausted: return text::mistakes::endingExhausted;
        case Ending::limit: return text::mistakes::endingLimit;
        case Ending::gaveUp: break;
    }
    return text::mistakes::endingGaveUp;
}

}  // namespace lockstep::lab
