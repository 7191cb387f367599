#pragma once

#include "lab/answer.hpp"
#include "lab/model.hpp"

namespace lockstep::lab {

inline constexpr std::size_t kMostQuestions = 12;

enum class Conclusion : std::uint8_t {
    /// There is another board to try.
    undecided,
    /// One mistake explains every answer.
    named,
    /// Every answer was right, which rules out each known mistake and nothing more.
    cleared,
    /// An answer was wrong, and no one mistake explains them all.
    noModelFits,
};

/// One board that was asked, and what came of it.
struct Exchange {
    Observation observation;
    int rightAnswer = 0;
    bool wrong = false;
};

/// "Check my code": asks what a program prints for small boards until its mistake is known. It is a value,
/// so a copy made before an answer takes that answer back.
class Diagnosis {
public:
    explicit Diagnosis(Problem problem);

    [[nodiscard]] Problem problem() const { return problem_; }
    [[nodiscard]] Conclusion conclusion() const;
    /// The board to run while undecided; `judgeInput` gives its text.
    [[nodiscard]] const Board& board() const { return board_; }

    /// Takes what the program printed: a number, and for 15644 the moves too if the user likes. Returns
    /// false, changing nothing, for any other text; `typingHint` says what is wanted.
    bool answer(std::string_view typed);
    /// Takes the news that the program stopped with an error on this board.
    void answerCrashed();

    [[nodiscard]] const std::vector<Exchange>& history() const { return history_; }
    /// The mistakes that no answer has ruled out.
    [[nodiscard]] std::vector<Mistake> suspects() const;
    /// Once named: the mistake, with an order and habits that give every answer that was typed.
    [[nodiscard]] const Model& model() const { return models_.front(); }
    /// Once named: a small board on which that model is wrong, for `compare`.
    [[nodiscard]] Board witness() const;

private:
    void record(const Observation& observation);
    [[nodiscard]] std::optional<Board> nextBoard() const;
    [[nodiscard]] std::optional<Board> largestUnasked() const;
    /// While every answer has been the same: a board on which the suspect would print something else.
    [[nodiscard]] std::optional<Board> breakingMonotony() const;
    [[nodiscard]] bool wasAsked(const Board& board) const;

    Problem problem_;
    std::vector<Model> models_;
    std::vector<Exchange> history_;
    Board board_;
    bool asking_ = true;
};

[[nodiscard]] const Phrase& typingHint(Problem problem);

}  // namespace lockstep::lab
