#include "layered_search.hpp"

namespace lockstep::search {
namespace {

/// Keeps places, the four moves of each and the slots of their index within 32 bits.
constexpr std::size_t kMostStates = 1'000'000'000;

/// The layers leave part of the budget free, so that a goal found at the last moment can be counted.
std::size_t shareForLayers(std::size_t budget) {
    return budget - std::min(budget, budget / 32 + (std::size_t{32} << 10));
}

}  // namespace

LayeredSearch::LayeredSearch(const Puzzle& puzzle, const SearchOptions& options, Purpose purpose,
                             int maxMoves, const std::optional<State>& from)
    : puzzle_(puzzle),
      start_(from ? canonical(puzzle.board, *from) : startOf(puzzle.board)),
      options_(options),
      purpose_(purpose),
      maxMoves_(maxMoves),
      allowance_(shareForLayers(options.memoryBudget)),
      table_(puzzle, allowance_),
      queue_(table_.packing(), allowance_),
      expansions_(allowance_),
      checkpoints_(allowance_),
      paths_(table_, queue_, allowance_) {
    options_.stateBudget = std::min(options_.stateBudget, kMostStates);
    if (maxMoves <= 0) {
        conclude();
    } else if (!start()) {
        outOfBudget_ = true;
        conclude();
    } else if (maxMoves == 1) {
        phase_ = Phase::lookingForGoal;
    }
}

bool LayeredSearch::start() {
    if (!table_.built() || !queue_.reserve(1)) return false;
    const Packing& packing = table_.packing();
    queue_.push(packing.keyOf(start_).value_or(Key{}));
    const bool pairs = packing.pieces() == 2 && pairTableBytes(packing) <= options_.memoryBudget / 2;
    visited_ = pairs ? makePairTable(table_, queue_, allowance_, purpose_ == Purpose::views)
                     : makeHashedSet(table_, queue_, allowance_);
    return true;
}

bool LayeredSearch::advance(std::size_t budget) {
    while (budget > 0 && !finished()) {
        const std::size_t work = phase_ == Phase::expanding  ? expandBatch()
                                 : phase_ == Phase::counting ? countPaths()
                                                             : lookForGoal();
        budget -= std::min(budget, work);
    }
    return finished();
}

void LayeredSearch::finish() {
    while (!finished()) advance(std::numeric_limits<std::size_t>::max());
}

Room LayeredSearch::makeRoom(Range batch) {
    const Place most = queue_.size() + 4 * batch.size();
    const bool reserved = queue_.reserve(most) && checkpoints_.reserve(checkpoints_.size() + 1) &&
                          expansions_.reserve(expansions_.size() + 1);
    return reserved ? visited_->makeRoom(most) : Room::refused;
}

std::size_t LayeredSearch::expandBatch() {
    const Range batch = firstBatchOf(pending_);
    const Room room = makeRoom(batch);
    if (room == Room::refused) runOut();
    if (room != Room::ready) return kBatch;

    if (batch.first % kBatch == 0) checkpoints_.push(queue_.size());
    visited_->expand(batch, tally_);
    batchStart_ = batch.first;
    pending_.first = batch.last;
    if (counted_ && !visited_->readsQueue()) queue_.dropBefore(batch.last);
    if (purpose_ == Purpose::optimum && tally_.goal > 0) {
        reachGoal();
    } else if (queue_.size() > options_.stateBudget) {
        runOut();
    } else if (pending_.size() == 0) {
        closeLayer();
    }
    return batch.size();
}

void LayeredSearch::closeLayer() {
    expansions_.push({queue_.size(), tally_});
    const bool firstGoal = !moves_ && tally_.goal > 0;
    if (firstGoal) reachGoal();
    if (!moves_) ruledOut_ = layerCount_;
    tally_ = {};
    if (!moves_ || options_.explore) pending_.last = queue_.size();
    if (pending_.size() > 0) ++layerCount_;
    if (firstGoal) return;
    if (pending_.size() == 0) {
        conclude();
    } else if (layerCount_ == maxMoves_) {
        phase_ = Phase::lookingForGoal;
    }
}

void LayeredSearch::runOut() {
    outOfBudget_ = true;
    if (moves_) {
        conclude();
    } else {
        phase_ = Phase::lookingForGoal;
    }
}

std::size_t LayeredSearch::lookForGoal() {
    const Range batch = firstBatchOf(pending_);
    batchStart_ = batch.first;
    pending_.first = batch.last;
    if (tally_.goal > 0 || firstStep(batch, MoveResult::goal)) {
        pending_.first = pending_.last;
        reachGoal();
    } else if (pending_.size() == 0) {
        ruledOut_ = layerCount_;
        conclude();
    }
    return kBatch;
}

void LayeredSearch::reachGoal() {
    moves_ = layerCount_;
    if (purpose_ == Purpose::optimum) {
        phase_ = Phase::finished;
        return;
    }
    phase_ = Phase::counting;
    countingDepth_ = layerCount_ - 1;
    paths_.beginLayer(layer(countingDepth_));
    allowance_.setLimit(options_.memoryBudget);
}

std::size_t LayeredSearch::countPaths() {
    if (!paths_.advance()) {
        moves_.reset();
        outOfBudget_ = true;
        conclude();
    } else if (paths_.layerDone() && countingDepth_ > 0) {
        paths_.beginLayer(layer(--countingDepth_));
    } else if (paths_.layerDone()) {
        counted_ = true;
        phase_ = Phase::expanding;
        if (pending_.size() == 0) conclude();
    }
    return kBatch;
}

void LayeredSearch::conclude() {
    phase_ = Phase::finished;
    result_.complete = !outOfBudget_ || (moves_ && !options_.explore);
    if (purpose_ == Purpose::optimum) return;

    result_.layers.resize(layerCount_);
    for (int depth = 0; depth < layerCount_; ++depth) result_.layers[depth] = layer(depth).size();
    const std::optional<int> limit = puzzle_.rules.limit;
    result_.answer = -1;
    if (moves_) {
        result_.path = paths_.path(0);
        result_.optimalPaths = paths_.count();
        result_.status = limit && *moves_ > *limit ? Status::overLimit : Status::solved;
        if (result_.status == Status::solved) result_.answer = moves_;
    } else if (outOfBudget_) {
        result_.status = Status::tooLarge;
        if (!limit || ruledOut_ < *limit) result_.answer.reset();
    }
}

}  // namespace lockstep::search
