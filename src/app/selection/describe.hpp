#pragma once

#include "app/session.hpp"

namespace lockstep::app {

[[nodiscard]] const Phrase& phraseOf(PieceKind kind);
/// "4,2" for row 4 and column 2.
[[nodiscard]] std::string coordinatesOf(Cell cell);
/// "Red (4,2)", or "Red (fallen)".
[[nodiscard]] std::string describePiece(const Session& session, PieceKind kind, Cell cell);
[[nodiscard]] std::string describeState(const Session& session, const State& state);

/// Whether the board shows the search, beside a view in which states are selected.
[[nodiscard]] bool selectsStates(const Model& model);

}  // namespace lockstep::app
