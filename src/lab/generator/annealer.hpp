#pragma once

#include "lab/generator.hpp"
#include "lab/random.hpp"

namespace lockstep::lab {

/// Proposes one board after another, each a small change to the last one that it kept. It works in rounds,
/// which start short so that it does well whenever it is stopped. Each starts from a fresh board, unless the
/// last one came near the record.
class Annealer {
public:
    explicit Annealer(const GenerateRequest& request);

    const Puzzle& propose();
    [[nodiscard]] const Puzzle& proposal() const { return proposal_; }
    /// Takes the proposal's optimum, if it has one, and its path if `wantsPaths`.
    void consider(std::optional<int> moves, const Path& path);
    [[nodiscard]] bool wantsPaths() const;
    /// Goes on from a fresh board, so that the next result does not resemble the last.
    void startAfresh();

private:
    void startRound();
    [[nodiscard]] int scoreOf(int moves) const;
    [[nodiscard]] int halfLife() const;

    GenerateRequest request_;
    Random random_;
    Puzzle proposal_;
    Board kept_;
    /// Nothing until the round has met a solvable board.
    std::optional<int> keptMoves_;
    std::vector<Cell> route_;
    std::int64_t roundLength_;
    std::int64_t roundStep_ = 0;
    /// The hardest board since the last fresh one, and the rounds that have ended since it was bettered.
    Generated peak_;
    int staleRounds_ = 0;
    int record_ = 0;
};

}  // namespace lockstep::lab
