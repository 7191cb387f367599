#include "support/random_puzzles.hpp"

#include <algorithm>
#include <random>

namespace lockstep::testing {
namespace {

/// The standard fixes this engine's output, though not its distributions'.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}
    int below(int bound) { return static_cast<int>(engine_() % bound); }
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

private:
    std::mt19937_64 engine_;
};

PieceKind kindOf(int piece, Game game, int blues) {
    if (game == Game::marbles) return piece < blues ? PieceKind::blue : PieceKind::red;
    return game == Game::coins ? PieceKind::coin : PieceKind::player;
}

template <class Mapping>
Puzzle redrawn(const Puzzle& puzzle, Board blank, Mapping map) {
    const Board& board = puzzle.board;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            blank.setTerrain(map(row, column), board.terrain(cellAt(row, column)));
        }
    }
    for (const Piece& piece : board.pieces())
        blank.placePiece(map(rowOf(piece.cell), columnOf(piece.cell)), piece.kind);
    return {blank, puzzle.rules};
}

}  // namespace

Puzzle randomPuzzle(std::uint64_t seed, const Rules& rules, const PuzzleShape& shape) {
    Dice dice(seed);
    Board board(shape.rows, shape.columns);
    std::vector<Cell> free;
    for (int row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < shape.columns; ++column) {
            const bool rim = row == 0 || column == 0 || row == shape.rows - 1 || column == shape.columns - 1;
            const bool fixed = rim && shape.wallAllRound;
            if (fixed || dice.below(100) < shape.wallPercent)
                board.setTerrain(cellAt(row, column), Terrain::wall);
            if (!fixed) free.push_back(cellAt(row, column));
        }
    }
    const auto takeCell = [&] {
        std::swap(free[dice.below(static_cast<int>(free.size()))], free.back());
        const Cell cell = free.back();
        free.pop_back();
        return cell;
    };
    for (int hole = 0; hole < shape.holes; ++hole) board.setTerrain(takeCell(), Terrain::hole);
    for (int piece = 0; piece < shape.pieces; ++piece)
        board.placePiece(takeCell(), kindOf(piece, rules.game, shape.blues));
    return {board, rules};
}

Puzzle anyPuzzle(std::uint64_t seed, int largestSide, int mostPieces) {
    Dice dice(~seed);
    Rules rules = defaultRules(kGames[dice.below(kGames.size())]);
    if (dice.below(4) != 0) {
        rules.motion = dice.below(2) == 0 ? Motion::slide : Motion::step;
        rules.edge = dice.below(3) == 0 ? Edge::fall : Edge::stop;
        rules.contact = dice.below(2) == 0 ? Contact::block : Contact::overlap;
        rules.limit = dice.below(2) == 0 ? std::nullopt : std::optional(dice.below(8));
    }
    PuzzleShape shape;
    // Two pieces have kernels of their own, so they get an extra share.
    shape.pieces = dice.below(3) == 0 ? 2 : dice.between(rules.game == Game::marbles ? 1 : 2, mostPieces);
    shape.blues = dice.below(shape.pieces);
    do {
        shape.rows = dice.between(1, largestSide);
        shape.columns = dice.between(1, largestSide);
    } while (shape.rows * shape.columns < shape.pieces);
    shape.holes = std::min(dice.below(3), shape.rows * shape.columns - shape.pieces);
    shape.wallPercent = 10 * dice.below(5);
    return randomPuzzle(seed, rules, shape);
}

Puzzle mirrored(const Puzzle& puzzle) {
    const int columns = puzzle.board.columns();
    return redrawn(puzzle, Board(puzzle.board.rows(), columns),
                   [&](int row, int column) { return cellAt(row, columns - 1 - column); });
}

Puzzle transposed(const Puzzle& puzzle) {
    return redrawn(puzzle, Board(puzzle.board.columns(), puzzle.board.rows()),
                   [](int down, int across) { return cellAt(across, down); });
}

std::string describe(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    std::string text;
    for (const std::string_view word :
         {nameOf(rules.game), nameOf(rules.motion), nameOf(rules.edge), nameOf(rules.contact)}) {
        text.append(word) += ' ';
    }
    return text + "limit " + (rules.limit ? std::to_string(*rules.limit) : "none") + '\n' +
           toText(puzzle.board);
}

}  // namespace lockstep::testing
