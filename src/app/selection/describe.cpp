#include "app/selection/describe.hpp"

#include "text/layers.hpp"

namespace lockstep::app {

namespace words = text::layers;

const Phrase& phraseOf(PieceKind kind) {
    return *std::array{&words::red, &words::blue, &words::coin,
                       &words::player}[static_cast<std::size_t>(kind)];
}

std::string coordinatesOf(Cell cell) {
    return std::to_string(rowOf(cell)) + "," + std::to_string(columnOf(cell));
}

std::string describePiece(const Session& session, PieceKind kind, Cell cell) {
    return session.say(phraseOf(kind)) + " (" +
           (cell == kNowhere ? session.say(words::fallen) : coordinatesOf(cell)) + ")";
}

std::string describeState(const Session& session, const State& state) {
    const std::span<const Piece> pieces = session.board().pieces();
    std::string text;
    for (std::size_t slot = 0; slot < pieces.size(); ++slot)
        text += (slot > 0 ? ", " : "") + describePiece(session, pieces[slot].kind, state[slot]);
    return text;
}

bool selectsStates(const Model& model) {
    return model.mode != Mode::play && model.mode != Mode::check &&
           (model.view == View::layers || model.view == View::moves || model.view == View::table);
}

}  // namespace lockstep::app
