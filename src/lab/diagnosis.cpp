#include "lab/diagnosis.hpp"

#include <algorithm>
#include <utility>

#include "lab/cells.hpp"
#include "lab/exposing.hpp"
#include "lab/predictor.hpp"
#include "lab/shrink.hpp"
#include "text/mistakes.hpp"

namespace lockstep::lab {
namespace {

/// One wrong answer can match a model by chance, so a mistake is named only after this many.
constexpr int kWrongAnswersToName = 2;
/// Two boards can rule out every model, but not every program that is merely close to one.
constexpr std::size_t kLeastToClear = 6;

/// How many pairs of different mistakes can print different numbers here.
int mistakesToldApart(Problem problem, const Board& board, const std::vector<Model>& models) {
    Predictor predictor(problem, board);
    std::vector<std::pair<std::optional<Mistake>, int>> answers;
    for (const Model& model : models) {
        const std::pair answer{model.mistake, predictor.answer(model)};
        if (std::find(answers.begin(), answers.end(), answer) == answers.end()) answers.push_back(answer);
    }
    std::array<std::array<bool, kMistakeCount + 1>, kMistakeCount + 1> apart{};
    const auto slot = [](std::optional<Mistake> mistake) {
        return mistake ? static_cast<std::size_t>(*mistake) : kMistakeCount;
    };
    int pairs = 0;
    for (const auto& [mistake, answer] : answers) {
        for (const auto& [otherMistake, otherAnswer] : answers) {
            if (mistake >= otherMistake || answer == otherAnswer) continue;
            pairs += std::exchange(apart[slot(mistake)][slot(otherMistake)], true) ? 0 : 1;
        }
    }
    return pairs;
}

int modelsExposed(Problem problem, const Board& board, const std::vector<Model>& models) {
    Predictor predictor(problem, board);
    int exposed = 0;
    for (const Model& model : models) exposed += predictor.exposes(model) ? 1 : 0;
    return exposed;
}

}  // namespace

// The first telling board was made to split the whole field, so the start needs no search.
Diagnosis::Diagnosis(Problem problem)
    : problem_(problem), models_(modelsOf(problem)), board_(tellingBoards(problem).front()) {}

Conclusion Diagnosis::conclusion() const {
    if (asking_) return Conclusion::undecided;
    if (models_.empty()) return Conclusion::noModelFits;
    return model().mistake ? Conclusion::named : Conclusion::cleared;
}

bool Diagnosis::answer(std::string_view typed) {
    const std::vector<std::string_view> tokens = tokensOf(typed);
    const std::size_t most = problem_ == Problem::boj15644 ? 2 : 1;
    if (!asking_ || tokens.empty() || tokens.size() > most) return false;
    Observation observation{board_, parseNumber(tokens[0])};
    if (!observation.answer) return false;
    if (tokens.size() == 2) {
        if (!parsePath(tokens[1])) return false;
        observation.wrongPath = wrongPathOf({board_, rulesOf(problem_)}, tokens[1], *observation.answer);
    }
    record(observation);
    return true;
}

void Diagnosis::answerCrashed() {
    if (asking_) record({.board = board_, .crashed = true});
}

std::vector<Mistake> Diagnosis::suspects() const {
    std::vector<Mistake> mistakes;
    for (const Model& model : models_) {
        if (model.mistake && (mistakes.empty() || mistakes.back() != model.mistake)) {
            mistakes.push_back(*model.mistake);
        }
    }
    return mistakes;
}

Board Diagnosis::witness() const {
    // The answers may leave the order open, so the board has to expose every model that is left.
    const auto tryBoard = [&](const Board& board) {
        const bool all = modelsExposed(problem_, board, models_) == static_cast<int>(models_.size());
        return all ? Trial::fails : Trial::passes;
    };
    const Board usual = exposingBoard(problem_, model());
    if (tryBoard(usual) == Trial::fails) return usual;
    std::optional<Board> smallest;
    for (const Exchange& past : history_) {
        if (tryBoard(past.observation.board) == Trial::passes) continue;
        const Board board = shrink(problem_, past.observation.board, tryBoard);
        if (!smallest || isSimpler(board, *smallest)) smallest = board;
    }
    return smallest.value_or(usual);
}

void Diagnosis::record(const Observation& observation) {
    Predictor predictor(problem_, board_);
    history_.push_back({observation, predictor.rightAnswer(), predictor.isWrong(observation)});
    std::erase_if(models_, [&](const Model& model) { return !predictor.explains(model, observation); });
    const std::optional<Board> next = nextBoard();
    asking_ = next.has_value();
    if (next) board_ = *next;
}

std::optional<Board> Diagnosis::nextBoard() const {
    if (models_.empty() || history_.size() >= kMostQuestions) return std::nullopt;
    if (history_.back().observation.crashed) {
        // A program that crashes on a square board too has not merely swapped rows and columns.
        for (const Board& board : tellingBoards(problem_)) {
            if (board.rows() == board.columns() && !wasAsked(board)) return board;
        }
    }
    const bool settled = models_.front().mistake == models_.back().mistake;
    const auto wrongAnswers = std::ranges::count(history_, true, &Exchange::wrong);
    if (settled && !model().mistake) return history_.size() < kLeastToClear ? largestUnasked() : std::nullopt;
    if (settled && wrongAnswers >= kWrongAnswersToName) return breakingMonotony();

    std::optional<Board> best;
    int bestWorth = 0;
    for (const Board& board : settled ? mistakeBoards(problem_) : tellingBoards(problem_)) {
        if (wasAsked(board)) continue;
        const int worth = (settled ? modelsExposed : mistakesToldApart)(problem_, board, models_);
        if (worth <= bestWorth) continue;
        best = board;
        bestWorth = worth;
    }
    return best;
}

std::optional<Board> Diagnosis::largestUnasked() const {
    std::vector<Board> boards = mistakeBoards(problem_);
    std::erase_if(boards, [&](const Board& board) { return wasAsked(board); });
    return boards.empty() ? std::nullopt : std::optional(boards.back());
}

std::optional<Board> Diagnosis::breakingMonotony() const {
    const std::optional<int> first = history_.front().observation.answer;
    if (std::ranges::any_of(history_,
                            [&](const Exchange& past) { return past.observation.answer != first; })) {
        return std::nullopt;
    }
    for (const Board& stored : mistakeBoards(problem_)) {
        for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
            const Board board = turned(stored, symmetry);
            if (!wasAsked(board) && Predictor(problem_, board).answer(model()) != first) return board;
        }
    }
    return std::nullopt;
}

bool Diagnosis::wasAsked(const Board& board) const {
    return std::ranges::any_of(history_,
                               [&](const Exchange& past) { return past.observation.board == board; });
}

const Phrase& typingHint(Problem problem) {
    return problem == Problem::boj15644 ? text::mistakes::typeNumberAndPath : text::mistakes::typeNumber;
}

}  // namespace lockstep::lab
