#include "lab/fit.hpp"

#include <algorithm>

#include "lab/predictor.hpp"

namespace lockstep::lab {
namespace {

/// A model that is not exact must explain this many wrong answers for each board that contradicts it.
constexpr int kExplainedPerContradiction = 3;

bool isBetter(const Fit& fit, const Fit& other) {
    return fit.explained - fit.contradicted > other.explained - other.contradicted;
}

bool isPlausible(const Fit& fit) {
    return fit.explained > 0 && fit.explained >= kExplainedPerContradiction * fit.contradicted;
}

}  // namespace

Evidence::Evidence(Problem problem) : problem_(problem) {
    for (const Model& model : modelsOf(problem)) {
        if (model.mistake) fits_.push_back({model});
    }
}

void Evidence::add(const Observation& observation) {
    Predictor predictor(problem_, observation.board);
    const bool wrong = predictor.isWrong(observation);
    for (Fit& fit : fits_) {
        if (!predictor.explains(fit.model, observation)) {
            ++fit.contradicted;
        } else if (wrong) {
            ++fit.explained;
        }
    }
    // Swapped sides would otherwise pass for the cause of any crash, most boards being oblong.
    if (observation.crashed && observation.board.rows() == observation.board.columns()) {
        std::erase_if(fits_, [](const Fit& fit) { return fit.model.mistake == Mistake::rowsColumnsSwapped; });
    }
}

std::vector<Fit> Evidence::ranking() const {
    std::vector<Fit> best;
    for (const Fit& fit : fits_) {
        if (!isPlausible(fit)) continue;
        if (best.empty() || best.back().model.mistake != fit.model.mistake) best.push_back(fit);
        if (isBetter(fit, best.back())) best.back() = fit;
    }
    std::stable_sort(best.begin(), best.end(), isBetter);
    if (!best.empty() && best.front().exact())
        std::erase_if(best, [](const Fit& fit) { return !fit.exact(); });
    return best;
}

}  // namespace lockstep::lab
