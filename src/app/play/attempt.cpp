#include "app/play/attempt.hpp"

namespace lockstep::app {
namespace {

using Outlook = Position::Outlook;

constexpr std::size_t kSlice = 2048;

void settle(Position& position, Path path, bool tooLarge) {
    position.outlook = !path.empty() ? Outlook::winnable : tooLarge ? Outlook::unknown : Outlook::lost;
    position.left = static_cast<int>(path.size());
    position.plan = std::make_shared<const Path>(std::move(path));
}

}  // namespace

std::optional<Direction> Position::bestMove() const {
    if (left == 0) return std::nullopt;
    return (*plan)[plan->size() - left];
}

void Attempt::restart(const Puzzle& puzzle) {
    puzzle_ = puzzle;
    positions_ = {{startOf(puzzle.board)}};
    solver_.reset();
}

MoveResult Attempt::move(Direction direction) {
    const Move made = applyMove(puzzle_, now().state, direction);
    if (made.result == MoveResult::still) return made.result;
    Position next{made.to, direction, made.result};
    if (made.result == MoveResult::goal) {
        next.outlook = Outlook::winnable;
    } else if (made.result == MoveResult::failed || now().outlook == Outlook::lost) {
        next.outlook = Outlook::lost;
    } else if (now().bestMove() == direction) {
        next.outlook = Outlook::winnable;
        next.plan = now().plan;
        next.left = now().left - 1;
    }
    positions_.push_back(std::move(next));
    solver_.reset();
    return made.result;
}

void Attempt::undo() {
    positions_.pop_back();
    solver_.reset();
}

bool Attempt::judge(const Result& fromStart, std::size_t memoryBudget) {
    if (positions_.front().outlook == Outlook::unjudged) {
        settle(positions_.front(), fromStart.path.value_or(Path{}), fromStart.status == Status::tooLarge);
        return true;
    }
    if (now().outlook != Outlook::unjudged) return false;
    if (!solver_)
        solver_.emplace(puzzle_, now().state, QuickOptions{.wantPath = true, .memoryBudget = memoryBudget});
    if (solver_->advance(kSlice)) {
        QuickAnswer answer = solver_->answer();
        solver_.reset();
        settle(positions_.back(), std::move(answer.path), answer.tooLarge);
    }
    return true;
}

int Attempt::costOf(int index) const {
    if (positions_[index].outlook != Outlook::winnable) return 0;
    for (int before = index - 1; before >= 0; --before) {
        if (positions_[before].outlook == Outlook::winnable)
            return index + positions_[index].left - before - positions_[before].left;
    }
    return 0;
}

}  // namespace lockstep::app
