#pragma once

#include "lab/model.hpp"

namespace lockstep::lab {

/// A small valid board on which the mistake, in its plainest form under U, D, L, R, prints a wrong number.
/// The mistake must apply to the problem.
[[nodiscard]] Board exposingBoard(Problem problem, Mistake mistake);
/// The same for any order and variant.
[[nodiscard]] Board exposingBoard(Problem problem, const Model& model);

/// A few boards on which no two models with different mistakes, the correct one included, print the same.
[[nodiscard]] std::vector<Board> tellingBoards(Problem problem);
/// Each mistake's exposing board and the telling boards, the smallest first and none twice.
[[nodiscard]] std::vector<Board> mistakeBoards(Problem problem);

/// Shrinks a board that exposes the model for as long as it does.
[[nodiscard]] Board shrinkFor(Problem problem, const Board& board, const Model& model);

}  // namespace lockstep::lab
