#include "session.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "../progress.hpp"
#include "lab/cells.hpp"
#include "lab/predictor.hpp"
#include "lab/shrink.hpp"
#include "lab/suite.hpp"
#include "text/judge.hpp"

namespace lockstep::cli {
namespace {

namespace words = text::judge;

/// Aimed boards that test a suspicion, beyond the mistake boards.
constexpr std::size_t kSecondOpinions = 32;
/// Running hundreds of models on a board of more cells would take longer than it is worth.
constexpr int kMostCellsToModel = 200;
constexpr double kLeastSecondsToShrink = 3;
constexpr double kMostSecondsToShrink = 10;

const Phrase& phraseOf(lab::CaseKind kind) {
    if (kind == lab::CaseKind::mistake) return words::phaseMistakes;
    if (kind == lab::CaseKind::size) return words::phaseSizes;
    return kind == lab::CaseKind::aimed ? words::phaseAimed : words::phaseRandom;
}

bool isWorthModelling(const Board& board) {
    return board.rows() * board.columns() <= kMostCellsToModel;
}

class Session {
public:
    Session(const JudgeSettings& settings, Program& program, const Console& console)
        : settings_(settings),
          program_(program),
          console_(console),
          suite_(settings.problem, settings.seed) {}

    Judgement run() {
        Judgement judgement{.failure = runSuite()};
        judgement.boardsTried = attempts_.size();
        if (!judgement.failure) return judgement;
        const Fault fault = judgement.failure->fault;
        const bool answersBoards =
            fault != Fault::timedOut && fault != Fault::flooded && judgement.failure->execution.readInput;
        if (answersBoards) judgement.fits = tellApart();
        std::optional<lab::Model> suspect;
        if (!judgement.fits.empty()) suspect = judgement.fits.front().model;
        judgement.failure = shrink(smallestLike(*judgement.failure, suspect), suspect);
        return judgement;
    }

private:
    const Attempt& tryBoard(const Board& board) {
        return attempts_.emplace_back(attempt(settings_.problem, board, program_));
    }

    std::optional<Attempt> runSuite() {
        std::optional<Deadline> deadline;
        std::optional<lab::CaseKind> phase;
        for (std::size_t index = 0; index < lab::Suite::size(); ++index) {
            if (index == suite_.mistakeCount()) deadline.emplace(settings_.seconds);
            if (index >= suite_.requiredCount() && deadline->passed()) break;
            const auto [board, kind] = suite_.at(index);
            if (std::exchange(phase, kind) != kind || progress_.due()) {
                progress_.show(console_.say(words::progressBoard,
                                            {index + 1, lab::Suite::size(), console_.say(phraseOf(kind))}));
            }
            if (tryBoard(board).fault != Fault::none) return attempts_.back();
        }
        return std::nullopt;
    }

    /// Every mistake board runs, and aimed boards follow while the answers leave a doubt.
    std::vector<lab::Fit> tellApart() {
        progress_.show(console_.say(words::progressTelling, {attempts_.size()}));
        lab::Evidence evidence(settings_.problem);
        const auto weigh = [&](const Attempt& made) {
            if (made.fault != Fault::timedOut && isWorthModelling(made.board()))
                evidence.add(made.observation);
            return made.fault != Fault::timedOut;
        };
        const std::size_t last = suite_.requiredCount() + kSecondOpinions;
        std::size_t index = attempts_.size();
        for (const Attempt& passed : std::span(attempts_).first(std::min(index - 1, last))) weigh(passed);
        weigh(attempts_.back());
        for (; index < suite_.mistakeCount(); ++index) {
            if (!weigh(tryBoard(suite_.at(index).board))) return evidence.ranking();
        }
        const Deadline deadline(secondsToShrink());
        for (index = std::max(index, suite_.requiredCount()); index < last; ++index) {
            if (deadline.passed() || evidence.isConvincing()) break;
            const Board board = suite_.at(index).board;
            if (isWorthModelling(board) && !weigh(tryBoard(board))) break;
        }
        return evidence.ranking();
    }

    /// Whether the link would show this very failure.
    [[nodiscard]] bool shows(const std::optional<lab::Model>& suspect, const Attempt& made) const {
        if (!suspect || !isWorthModelling(made.board())) return false;
        lab::Predictor predictor(settings_.problem, made.board());
        return predictor.exposes(*suspect) && predictor.explains(*suspect, made.observation);
    }

    [[nodiscard]] Attempt smallestLike(const Attempt& first, const std::optional<lab::Model>& suspect) const {
        const Attempt* best = &first;
        bool bestShows = shows(suspect, first);
        for (const Attempt& made : attempts_) {
            if (verdictOf(made.fault) != verdictOf(first.fault)) continue;
            const bool madeShows = shows(suspect, made);
            if (madeShows != bestShows ? !madeShows : !lab::isSimpler(made.board(), best->board())) continue;
            best = &made;
            bestShows = madeShows;
        }
        return *best;
    }

    /// With a suspect, the program runs only where that model is wrong, which spares a slow one most runs.
    Attempt shrink(Attempt failure, const std::optional<lab::Model>& suspect) {
        const Problem problem = settings_.problem;
        const bool guided = shows(suspect, failure);
        const Deadline deadline(secondsToShrink());
        const Board start = failure.board();
        std::ignore = lab::shrink(problem, start, [&](const Board& board) {
            if (deadline.passed()) return lab::Trial::outOfTime;
            if (progress_.due()) {
                progress_.show(console_.say(words::progressShrinking,
                                            {failure.board().rows(), failure.board().columns()}));
            }
            if (!lab::isWithinStateBound(problem, board)) return lab::Trial::passes;
            if (guided && !lab::Predictor(problem, board).exposes(*suspect)) return lab::Trial::passes;
            Attempt made = attempt(problem, board, program_);
            if (made.fault != failure.fault || (guided && !shows(suspect, made))) return lab::Trial::passes;
            failure = std::move(made);
            return lab::Trial::fails;
        });
        return failure;
    }

    [[nodiscard]] double secondsToShrink() const {
        return std::clamp(settings_.seconds, kLeastSecondsToShrink, kMostSecondsToShrink);
    }

    const JudgeSettings& settings_;
    Program& program_;
    const Console& console_;
    lab::Suite suite_;
    Progress progress_;
    std::vector<Attempt> attempts_;
};

}  // namespace

Judgement judge(const JudgeSettings& settings, Program& program, const Console& console) {
    return Session(settings, program, console).run();
}

}  // namespace lockstep::cli
