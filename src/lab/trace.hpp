#pragma once

#include "lab/model.hpp"
#include "lab/step.hpp"

namespace lockstep::lab {

struct Trace {
    /// In the order in which the search takes them.
    std::vector<Step> steps;
    Finding finding;
};

/// A wrong search beside the right one that tries the directions in the same order.
struct Comparison {
    Trace wrong;
    Trace right;
    /// The index of the first step that differs. It equals a trace's length when that search ends where the
    /// other goes on. Nothing when the mistake changes no step on this board.
    std::optional<std::size_t> parting;
};

/// The board must be valid for the problem (`outOfBounds`), and the mistake must apply to it.
[[nodiscard]] Comparison compare(Problem problem, const Board& board, const Model& model);

/// The model for a link, which names no habits: the first variant that the board exposes, else the plainest.
[[nodiscard]] Model modelFor(Problem problem, const Board& board, Mistake mistake, const Order& order);

[[nodiscard]] const Phrase& phraseOf(StepOutcome outcome);
/// A sentence.
[[nodiscard]] const Phrase& phraseOf(Ending ending);

}  // namespace lockstep::lab
