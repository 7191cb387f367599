#include "lab/generator/annealer.hpp"

#include <algorithm>

#include "lab/generator/sketch.hpp"

namespace lockstep::lab {
namespace {

constexpr int kScorePerMove = 1024;
constexpr std::int64_t kFirstRound = 4'000;
/// Many short rounds beat a few long ones, which settle early on one kind of board.
constexpr std::int64_t kLongestRoundPerCell = 1'200;
constexpr int kDoubleChangePercent = 30;
constexpr int kPromisingPercent = 85;
constexpr int kMostStaleRounds = 3;
/// On a board of more cells than this, a change at random seldom touches the solution.
constexpr int kCellsWorthARoute = 150;

}  // namespace

Annealer::Annealer(const GenerateRequest& request)
    : request_(request), random_(request.seed), proposal_{{}, request.rules}, roundLength_(kFirstRound) {
    proposal_.rules.limit.reset();
}

const Puzzle& Annealer::propose() {
    if (roundStep_++ == roundLength_) startRound();
    if (keptMoves_) {
        proposal_.board = kept_;
        mutate(proposal_, route_, random_);
        if (random_.percent(kDoubleChangePercent)) mutate(proposal_, route_, random_);
    } else {
        const int walls = random_.between(10, 40);
        proposal_.board = randomBoard(request_.rules, request_.rows, request_.columns, walls, random_);
    }
    return proposal_;
}

void Annealer::consider(std::optional<int> moves, const Path& path) {
    if (!moves) return;
    if (keptMoves_ && scoreOf(*moves) + toleratedLoss(halfLife(), random_) < scoreOf(*keptMoves_)) return;
    kept_ = proposal_.board;
    keptMoves_ = moves;
    route_ = routeOf(proposal_, path);
    if (*moves < peak_.moves) return;
    if (*moves > peak_.moves) staleRounds_ = 0;
    peak_ = {kept_, *moves};
    record_ = std::max(record_, *moves);
}

bool Annealer::wantsPaths() const {
    return request_.rows * request_.columns > kCellsWorthARoute;
}

void Annealer::startAfresh() {
    keptMoves_.reset();
    roundStep_ = 0;
    peak_.moves = 0;
}

void Annealer::startRound() {
    roundLength_ = std::min(roundLength_ * 2, kLongestRoundPerCell * request_.rows * request_.columns);
    const bool promising = keptMoves_ && peak_.moves * 100 >= record_ * kPromisingPercent;
    if (!promising || ++staleRounds_ >= kMostStaleRounds) return startAfresh();
    kept_ = peak_.board;
    keptMoves_ = peak_.moves;
    roundStep_ = 0;
}

int Annealer::scoreOf(int moves) const {
    return kScorePerMove * (request_.moves ? -std::abs(moves - *request_.moves) : moves);
}

int Annealer::halfLife() const {
    // A short exact length is reached soonest when cool; records need more heat from the start.
    const std::int64_t hot = request_.moves ? 400 + *keptMoves_ * 25 : 1500 + *keptMoves_ * 4;
    return static_cast<int>(hot - hot * 2 / 3 * roundStep_ / roundLength_);
}

}  // namespace lockstep::lab
