#include "lab/shrink.hpp"

#include <algorithm>

#include "lab/cells.hpp"

namespace lockstep::lab {
namespace {

struct Span {
    int first = 0;
    int count = 0;

    [[nodiscard]] bool holds(int line) const { return line >= first && line < first + count; }
    [[nodiscard]] int closeUp(int line) const { return line < first ? line : line - count; }
};

/// A piece whose line is cut moves to the nearest vacant cell.
void rehouse(const Piece& piece, int row, int column, Board& board) {
    Cell nearest = kNowhere;
    int least = 2 * kMaxSide;
    for (const Cell cell : cellsOf(board)) {
        const int distance = std::abs(rowOf(cell) - row) + std::abs(columnOf(cell) - column);
        if (distance >= least || !isVacant(board, cell)) continue;
        nearest = cell;
        least = distance;
    }
    if (nearest != kNowhere) board.placePiece(nearest, piece.kind);
}

Board without(const Board& board, Span rows, Span columns) {
    Board smaller(board.rows() - rows.count, board.columns() - columns.count);
    const auto goes = [&](Cell cell) { return rows.holds(rowOf(cell)) || columns.holds(columnOf(cell)); };
    for (const Cell cell : cellsOf(board)) {
        if (goes(cell)) continue;
        copyCell(board, cell, smaller, cellAt(rows.closeUp(rowOf(cell)), columns.closeUp(columnOf(cell))));
    }
    for (const Piece& piece : board.pieces()) {
        if (!goes(piece.cell)) continue;
        rehouse(piece, rows.closeUp(rowOf(piece.cell)), columns.closeUp(columnOf(piece.cell)), smaller);
    }
    return smaller;
}

class Shrinker {
public:
    Shrinker(Problem problem, const Board& board, const std::function<Trial(const Board&)>& tryBoard)
        : problem_(problem), board_(board), tryBoard_(tryBoard) {}

    Board run() {
        while (!outOfTime_ && (cutLines() || clearWalls())) {
        }
        return board_;
    }

private:
    bool adopt(const Board& candidate) {
        if (outOfTime_ || outOfBounds(problem_, candidate, Language::english)) return false;
        if (std::find(passed_.begin(), passed_.end(), candidate) != passed_.end()) return false;
        const Trial trial = tryBoard_(candidate);
        outOfTime_ = trial == Trial::outOfTime;
        if (trial == Trial::fails) {
            board_ = candidate;
        } else {
            passed_.push_back(candidate);
        }
        return trial == Trial::fails;
    }

    /// Wide cuts come first, since each trial may be a run of a slow program.
    bool cutLines() {
        for (int count = std::max(board_.rows(), board_.columns()) / 2; count > 0; count /= 2) {
            if (problem_ == Problem::abc339d ? cutBoth(count) : cutEither(count)) return true;
        }
        return false;
    }

    bool cutEither(int count) {
        for (int first = board_.rows() - count; first >= 0 && count < board_.rows(); first -= count) {
            if (adopt(without(board_, {first, count}, {}))) return true;
        }
        for (int first = board_.columns() - count; first >= 0 && count < board_.columns(); first -= count) {
            if (adopt(without(board_, {}, {first, count}))) return true;
        }
        return false;
    }

    /// Keeps the board square. On a large one only a few rows and columns are paired, to keep trials few.
    bool cutBoth(int count) {
        const int last = board_.rows() - count;
        const int stride = std::max(count, board_.rows() > 12 ? last / 3 : 1);
        for (int row = last; row >= 0; row -= stride) {
            for (int column = last; column >= 0; column -= stride) {
                if (adopt(without(board_, {row, count}, {column, count}))) return true;
            }
        }
        return false;
    }

    bool clearWalls() {
        std::vector<Cell> walls = cellsOf(board_, rulesOf(problem_).game == Game::marbles ? 1 : 0);
        std::erase_if(walls, [&](Cell cell) { return board_.terrain(cell) != Terrain::wall; });
        bool cleared = false;
        for (std::size_t count = walls.size(); count > 0 && !outOfTime_; count /= 2) {
            for (std::size_t first = 0; first < walls.size() && !outOfTime_; first += count) {
                Board candidate = board_;
                for (std::size_t at = first; at < std::min(first + count, walls.size()); ++at) {
                    candidate.setTerrain(walls[at], Terrain::floor);
                }
                cleared |= candidate != board_ && adopt(candidate);
            }
        }
        return cleared;
    }

    Problem problem_;
    Board board_;
    const std::function<Trial(const Board&)>& tryBoard_;
    std::vector<Board> passed_;
    bool outOfTime_ = false;
};

}  // namespace

Board shrink(Problem problem, const Board& board, const std::function<Trial(const Board&)>& tryBoard) {
    return Shrinker(problem, board, tryBoard).run();
}

}  // namespace lockstep::lab
