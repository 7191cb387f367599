#include "problem.hpp"

#include "text/problem.hpp"

namespace lockstep {
namespace {

bool walledAllRound(const Board& board) {
    const std::uint64_t wholeRow = ~std::uint64_t{0} >> (kMaxSide - board.columns());
    const std::uint64_t bothEnds = 1U | std::uint64_t{1} << (board.columns() - 1);
    for (int row = 0; row < board.rows(); ++row) {
        const std::uint64_t needed = row == 0 || row == board.rows() - 1 ? wholeRow : bothEnds;
        if ((board.wallBits(row) & needed) != needed) return false;
    }
    return true;
}

const Phrase* contentFault(Game game, const Board& board) {
    int holes = 0;
    for (int row = 0; row < board.rows(); ++row) {
        for (std::uint64_t bits = board.holeBits(row); bits != 0; bits &= bits - 1) ++holes;
    }
    if (game == Game::marbles) {
        const bool oneEach =
            board.count(PieceKind::red) == 1 && board.count(PieceKind::blue) == 1 && holes == 1;
        if (!oneEach) return &text::problem::oneOfEach;
        return walledAllRound(board) ? nullptr : &text::problem::wallAllRound;
    }
    if (game == Game::coins && board.count(PieceKind::coin) != 2) return &text::problem::twoCoins;
    if (game == Game::meet && board.count(PieceKind::player) != 2) return &text::problem::twoPlayers;
    if (game == Game::meet && board.rows() != board.columns()) return &text::problem::square;
    return holes == 0 ? nullptr : &text::problem::noHoles;
}

}  // namespace

std::string_view nameOf(Problem problem) {
    constexpr std::array<std::string_view, kProblems.size()> kIds{"13459", "13460", "15644",
                                                                  "15653", "16197", "abc339d"};
    return kIds[static_cast<std::size_t>(problem)];
}

std::optional<Problem> parseProblem(std::string_view id) {
    for (const Problem problem : kProblems) {
        if (nameOf(problem) == id) return problem;
    }
    return std::nullopt;
}

Rules rulesOf(Problem problem) {
    if (problem == Problem::boj16197) return defaultRules(Game::coins);
    if (problem == Problem::abc339d) return defaultRules(Game::meet);
    Rules rules = defaultRules(Game::marbles);
    if (problem == Problem::boj15653) rules.limit.reset();
    return rules;
}

SideBounds sideBoundsOf(Problem problem) {
    if (problem == Problem::boj16197) return {1, 20};
    return problem == Problem::abc339d ? SideBounds{2, 60} : SideBounds{3, 10};
}

std::string judgeOutput(Problem problem, std::optional<int> moves, const Path& path) {
    if (problem == Problem::boj13459) return moves ? "1\n" : "0\n";
    if (!moves) return "-1\n";
    std::string output = std::to_string(*moves) + '\n';
    if (problem == Problem::boj15644) output += toText(path) + '\n';
    return output;
}

std::string judgeInput(Problem problem, const Board& board) {
    if (problem != Problem::abc339d || board.rows() != board.columns()) return toText(board);
    return std::to_string(board.rows()) + '\n' + rowsText(board);
}

std::optional<std::string> outOfBounds(Problem problem, const Board& board, Language language) {
    const auto [smallest, largest] = sideBoundsOf(problem);
    for (const int side : {board.rows(), board.columns()}) {
        if (side >= smallest && side <= largest) continue;
        return say(language, text::problem::sides,
                   {nameOf(problem), smallest, largest, board.rows(), board.columns()});
    }
    const Phrase* fault = contentFault(rulesOf(problem).game, board);
    if (fault == nullptr) return std::nullopt;
    return say(language, *fault, {nameOf(problem)});
}

}  // namespace lockstep
