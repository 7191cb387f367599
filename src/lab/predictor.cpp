#include "lab/predictor.hpp"

namespace lockstep::lab {

Predictor::Predictor(Problem problem, const Board& board)
    : problem_(problem), rightMover_({board, rulesOf(problem)}, {}), right_(run({})) {}

Finding Predictor::run(const Model& model, std::vector<Step>* steps) {
    if (!changesMoves(model)) return search_.run(problem_, model, rightMover_, steps);
    Mover wrongMover(rightMover_.puzzle(), model);
    return search_.run(problem_, model, wrongMover, steps);
}

int Predictor::answer(const Model& model) {
    if (!model.mistake) return right_.answer;
    // These mistakes lose solutions and never invent one, and they are most of the models.
    if (right_.ending != Ending::goal && dependsOnOrder(*model.mistake)) return right_.answer;
    return run(model).answer;
}

bool Predictor::explains(const Model& model, const Observation& observation) {
    if (observation.crashed) {
        // Most languages stop a program that reads beyond its board.
        const Board& board = rightMover_.puzzle().board;
        return model.mistake == Mistake::rowsColumnsSwapped && board.rows() != board.columns();
    }
    if (observation.wrongPath && !Mover(rightMover_.puzzle(), model).wins(*observation.wrongPath))
        return false;
    return observation.answer == answer(model);
}

}  // namespace lockstep::lab
