#include "app/what_if/variant_map.hpp"

#include <algorithm>

namespace lockstep::app {
namespace {

/// States to a slice of one variant, and to a slice of small variants, whose kernel is much faster.
constexpr std::size_t kSlice = 2048;
constexpr std::size_t kSmallSlice = 65'536;
/// Two pieces on this side have so few states that a variant needs no slicing.
constexpr int kLargestSmallSide = 14;

bool canChange(const Board& board, bool movingPiece, Cell cell) {
    const Terrain terrain = board.terrain(cell);
    return terrain == Terrain::floor ? !board.pieceAt(cell) : terrain == Terrain::wall && !movingPiece;
}

}  // namespace

std::optional<Board> changedAt(const Board& board, std::optional<std::size_t> piece, Cell cell) {
    if (!canChange(board, piece.has_value(), cell)) return std::nullopt;
    Board changed = board;
    if (piece) {
        changed.setTerrain(board.pieces()[*piece].cell, Terrain::floor);
        changed.placePiece(cell, board.pieces()[*piece].kind);
    } else {
        changed.setTerrain(cell, board.terrain(cell) == Terrain::wall ? Terrain::floor : Terrain::wall);
    }
    return changed;
}

void VariantMap::reset(const Puzzle& puzzle, std::optional<std::size_t> piece) {
    puzzle_ = puzzle;
    piece_ = piece;
    solver_.reset();
    for (const Cell cell : cells_) variants_[cell] = {};
    cells_.clear();
    for (int row = 0; hasEnoughPieces(puzzle) && row < puzzle.board.rows(); ++row) {
        for (int column = 0; column < puzzle.board.columns(); ++column) {
            if (!canChange(puzzle.board, piece.has_value(), cellAt(row, column))) continue;
            cells_.push_back(cellAt(row, column));
            variants_[cells_.back()].finding = Variant::Finding::pending;
        }
    }
    waiting_ = cells_;
}

bool VariantMap::isSmall() const {
    const Board& board = puzzle_.board;
    return board.pieces().size() <= 2 && std::max(board.rows(), board.columns()) <= kLargestSmallSide;
}

bool VariantMap::advance(Cell near, std::size_t memoryBudget) {
    if (complete()) return false;
    if (isSmall()) {
        solveSmallOnes(near, memoryBudget);
    } else if (!solver_) {
        underWay_ = takeNext(near);
        const Puzzle variant = puzzleAt(underWay_);
        QuickOptions options{.memoryBudget = memoryBudget};
        if (!at(underWay_).asked) options.stateBudget = kMostStatesUnasked;
        solver_.emplace(variant, startOf(variant.board), options);
    } else if (solver_->advance(kSlice)) {
        record(underWay_, solver_->answer());
        solver_.reset();
    }
    return true;
}

void VariantMap::suspend() {
    if (solver_) waiting_.push_back(underWay_);
    solver_.reset();
}

void VariantMap::ask(Cell cell) {
    if (at(cell).finding != Variant::Finding::large) return;
    variants_[cell] = {Variant::Finding::pending, true};
    waiting_.push_back(cell);
}

Cell VariantMap::takeNext(Cell near) {
    const auto next = std::ranges::min_element(waiting_, {}, [&](Cell cell) {
        const int rows = rowOf(cell) - rowOf(near);
        const int columns = columnOf(cell) - columnOf(near);
        return rows * rows + columns * columns + (at(cell).asked ? 0 : 2 * kMaxCells);
    });
    const Cell cell = *next;
    waiting_.erase(next);
    return cell;
}

Puzzle VariantMap::puzzleAt(Cell cell) const {
    return {changedAt(puzzle_.board, piece_, cell).value_or(puzzle_.board), puzzle_.rules};
}

void VariantMap::record(Cell cell, const QuickAnswer& answer) {
    using Finding = Variant::Finding;
    Variant& variant = variants_[cell];
    variant.moves = answer.moves.value_or(0);
    if (!answer.tooLarge) {
        variant.finding = answer.moves ? Finding::solvable : Finding::unsolvable;
    } else {
        const bool putOff = !variant.asked && answer.states > kMostStatesUnasked;
        variant.finding = putOff ? Finding::large : Finding::outOfMemory;
    }
}

void VariantMap::solveSmallOnes(Cell near, std::size_t memoryBudget) {
    for (std::size_t states = 0; states < kSmallSlice && !waiting_.empty();) {
        const Cell cell = takeNext(near);
        const QuickAnswer answer = quick_.solve(puzzleAt(cell), {.memoryBudget = memoryBudget});
        record(cell, answer);
        states += answer.states;
    }
}

}  // namespace lockstep::app
