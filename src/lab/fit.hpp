#pragma once

#include "lab/answer.hpp"
#include "lab/model.hpp"

namespace lockstep::lab {

/// How well one model accounts for what a program did.
struct Fit {
    Model model;
    /// Wrong answers that the model gives too.
    int explained = 0;
    /// Boards on which the program and the model differ.
    int contradicted = 0;

    [[nodiscard]] bool exact() const { return contradicted == 0; }
};

/// Weighs every model of a problem against a program's answers.
class Evidence {
public:
    explicit Evidence(Problem problem);

    void add(const Observation& observation);
    /// The best model of each mistake that fits, best first. A mistake fits if it gives every answer or, when
    /// none does, nearly all of them: nobody writes a mistake quite as its model does.
    [[nodiscard]] std::vector<Fit> ranking() const;

private:
    Problem problem_;
    std::vector<Fit> fits_;
};

}  // namespace lockstep::lab
