#include "rules.hpp"

namespace lockstep {
namespace {

template <class Value>
std::optional<Value> parseName(std::string_view name, int choices) {
    for (int index = 0; index < choices; ++index) {
        if (nameOf(static_cast<Value>(index)) == name) return static_cast<Value>(index);
    }
    return std::nullopt;
}

}  // namespace

Rules defaultRules(Game game) {
    if (game == Game::marbles) return {game, Motion::slide, Edge::stop, Contact::block, 10};
    if (game == Game::coins) return {game, Motion::step, Edge::fall, Contact::overlap, 10};
    return {game, Motion::step, Edge::stop, Contact::overlap, std::nullopt};
}

Game gameOf(PieceKind kind) {
    return kind == PieceKind::coin ? Game::coins : kind == PieceKind::player ? Game::meet : Game::marbles;
}

std::optional<Game> gameOf(const Board& board) {
    if (board.pieces().empty()) return std::nullopt;
    return gameOf(board.pieces().front().kind);
}

std::string_view nameOf(Game game) {
    return game == Game::marbles ? "marbles" : game == Game::coins ? "coins" : "meet";
}

std::string_view nameOf(Motion motion) {
    return motion == Motion::slide ? "slide" : "step";
}

std::string_view nameOf(Edge edge) {
    return edge == Edge::stop ? "stop" : "fall";
}

std::string_view nameOf(Contact contact) {
    return contact == Contact::block ? "block" : "overlap";
}

std::optional<Game> parseGame(std::string_view name) {
    return parseName<Game>(name, kGames.size());
}

std::optional<Motion> parseMotion(std::string_view name) {
    return parseName<Motion>(name, 2);
}

std::optional<Edge> parseEdge(std::string_view name) {
    return parseName<Edge>(name, 2);
}

std::optional<Contact> parseContact(std::string_view name) {
    return parseName<Contact>(name, 2);
}

bool hasEnoughPieces(const Puzzle& puzzle) {
    if (puzzle.rules.game == Game::marbles) return puzzle.board.count(PieceKind::red) >= 1;
    return puzzle.board.count(puzzle.rules.game == Game::coins ? PieceKind::coin : PieceKind::player) >= 2;
}

}  // namespace lockstep
