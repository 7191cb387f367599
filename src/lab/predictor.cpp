#include "lab/predictor.hpp"

namespace lockstep::lab {
namespace {

/// A program that tests the edge as a state leaves the queue tests the start too. With the sides swapped it
/// may find coins fallen before any move.
std::optional<int> answerToMisplacedStart(const Board& board) {
    int fallen = 0;
    for (const Piece& coin : board.pieces())
        fallen += board.contains(columnOf(coin.cell), rowOf(coin.cell)) ? 0 : 1;
    if (fallen == 0) return std::nullopt;
    return fallen == 1 ? 0 : -1;
}

}  // namespace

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
    const bool swapped = model.mistake == Mistake::rowsColumnsSwapped;
    if (swapped && observation.answer == answerToMisplacedStart(rightMover_.puzzle().board)) return true;
    return observation.answer == answer(model);
}

}  // namespace lockstep::lab
