#pragma once

#include "lab/answer.hpp"
#include "lab/model.hpp"

namespace lockstep::lab {

/// How well one mistake, under one order, accounts for what a program did.
struct Fit {
    /// The variant that comes nearest.
    Model model;
    /// Wrong answers that some variant gives too.
    int explained = 0;
    /// Answers that no variant gives.
    int contradicted = 0;
    /// The model by itself gives every answer.
    bool exact = true;
};

/// Weighs every model of a problem against a program's answers.
class Evidence {
public:
    explicit Evidence(Problem problem);

    void add(const Observation& observation);
    /// The mistakes that fit, best first. A mistake fits if one of its models gives every answer or, when
    /// none does, if it explains most: nobody writes a mistake quite as its model does.
    [[nodiscard]] std::vector<Fit> ranking() const;
    /// One mistake alone gives every answer, and has done so too often for chance.
    [[nodiscard]] bool isConvincing() const;

private:
    /// The variants of one mistake under one order. A real program is often a cross between them.
    struct Family {
        std::vector<Model> variants;
        /// For each variant, the answers that it does not give.
        std::vector<int> misses;
        int explained = 0;
        int contradicted = 0;

        [[nodiscard]] Fit fit() const;
    };

    Problem problem_;
    std::vector<Family> families_;
    /// The distinct numbers printed.
    std::vector<std::optional<int>> answers_;
};

}  // namespace lockstep::lab
