#include "lab/fit.hpp"

#include <algorithm>
#include <tuple>

#include "lab/predictor.hpp"

namespace lockstep::lab {
namespace {

/// A fit that is not exact must explain this many wrong answers for each one that contradicts it, and one
/// more.
constexpr int kExplainedPerContradiction = 2;
constexpr int kWrongAnswersToConvince = 3;

bool isBetter(const Fit& fit, const Fit& other) {
    return std::tuple(fit.exact, fit.explained - fit.contradicted) >
           std::tuple(other.exact, other.explained - other.contradicted);
}

bool isPlausible(const Fit& fit) {
    return fit.exact ? fit.explained > 0 : fit.explained > kExplainedPerContradiction * fit.contradicted;
}

}  // namespace

Fit Evidence::Family::fit() const {
    const auto fewest = std::min_element(misses.begin(), misses.end());
    return {variants[static_cast<std::size_t>(fewest - misses.begin())], explained, contradicted,
            *fewest == 0};
}

Evidence::Evidence(Problem problem) : problem_(problem) {
    for (const Mistake mistake : mistakesOf(problem)) {
        for (const Order& order : dependsOnOrder(mistake) ? allOrders() : std::vector{kDirections}) {
            const std::vector<Model> variants = variantsOf(problem, mistake, order);
            families_.push_back({variants, std::vector<int>(variants.size())});
        }
    }
}

void Evidence::add(const Observation& observation) {
    Predictor predictor(problem_, observation.board);
    const bool wrong = predictor.isWrong(observation);
    for (Family& family : families_) {
        bool explained = false;
        for (std::size_t index = 0; index < family.variants.size(); ++index) {
            const bool gives = predictor.explains(family.variants[index], observation);
            family.misses[index] += gives ? 0 : 1;
            explained |= gives;
        }
        family.explained += explained && wrong ? 1 : 0;
        family.contradicted += explained ? 0 : 1;
    }
    if (std::ranges::count(answers_, observation.answer) == 0) answers_.push_back(observation.answer);
    // Swapped sides would otherwise pass for the cause of any crash, most boards being oblong.
    if (observation.crashed && observation.board.rows() == observation.board.columns()) {
        std::erase_if(families_, [](const Family& family) {
            return family.variants[0].mistake == Mistake::rowsColumnsSwapped;
        });
    }
}

std::vector<Fit> Evidence::ranking() const {
    std::vector<Fit> best;
    for (const Family& family : families_) {
        const Fit fit = family.fit();
        if (!isPlausible(fit)) continue;
        if (best.empty() || best.back().model.mistake != fit.model.mistake) best.push_back(fit);
        if (isBetter(fit, best.back())) best.back() = fit;
    }
    std::stable_sort(best.begin(), best.end(), isBetter);
    // A program that always prints the same resembles every mistake that loses solutions.
    if ((!best.empty() && best.front().exact) || answers_.size() < 2) {
        std::erase_if(best, [](const Fit& fit) { return !fit.exact; });
    }
    return best;
}

bool Evidence::isConvincing() const {
    const std::vector<Fit> fits = ranking();
    return answers_.size() > 1 && fits.size() == 1 && fits[0].exact &&
           fits[0].explained >= kWrongAnswersToConvince;
}

}  // namespace lockstep::lab
