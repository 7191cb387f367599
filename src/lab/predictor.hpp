#pragma once

#include "lab/answer.hpp"
#include "lab/models/plain_search.hpp"

namespace lockstep::lab {

/// Says what each model prints for one board, which must be valid for the problem.
class Predictor {
public:
    Predictor(Problem problem, const Board& board);

    /// Appends every step to `steps`, when given.
    [[nodiscard]] Finding run(const Model& model, std::vector<Step>* steps = nullptr);
    [[nodiscard]] int answer(const Model& model);
    [[nodiscard]] int rightAnswer() const { return right_.answer; }
    [[nodiscard]] bool exposes(const Model& model) { return answer(model) != rightAnswer(); }

    /// Whether a program written like the model could have done that on this board.
    [[nodiscard]] bool explains(const Model& model, const Observation& observation);
    [[nodiscard]] bool isWrong(const Observation& observation) { return !explains({}, observation); }

private:
    Problem problem_;
    Mover rightMover_;
    PlainSearch search_;
    Finding right_;
};

}  // namespace lockstep::lab
