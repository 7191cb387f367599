#pragma once

#include "board.hpp"

namespace lockstep {

enum class Game : std::uint8_t { marbles, coins, meet };
enum class Motion : std::uint8_t { slide, step };
enum class Edge : std::uint8_t { stop, fall };
enum class Contact : std::uint8_t { block, overlap };

inline constexpr std::array kGames{Game::marbles, Game::coins, Game::meet};
inline constexpr int kMaxLimit = 1'000'000'000;

/// The game, which fixes the goal, and the four switches.
struct Rules {
    Game game = Game::marbles;
    Motion motion = Motion::slide;
    Edge edge = Edge::stop;
    Contact contact = Contact::block;
    /// 0 to kMaxLimit moves, or none.
    std::optional<int> limit = 10;

    friend bool operator==(const Rules&, const Rules&) = default;
};

[[nodiscard]] Rules defaultRules(Game game);
[[nodiscard]] Game gameOf(PieceKind kind);
/// The game of the board's pieces; nothing when it has none.
[[nodiscard]] std::optional<Game> gameOf(const Board& board);

/// The words that flags, JSON and the page's API use.
[[nodiscard]] std::string_view nameOf(Game game);
[[nodiscard]] std::string_view nameOf(Motion motion);
[[nodiscard]] std::string_view nameOf(Edge edge);
[[nodiscard]] std::string_view nameOf(Contact contact);
[[nodiscard]] std::optional<Game> parseGame(std::string_view name);
[[nodiscard]] std::optional<Motion> parseMotion(std::string_view name);
[[nodiscard]] std::optional<Edge> parseEdge(std::string_view name);
[[nodiscard]] std::optional<Contact> parseContact(std::string_view name);

/// A board and the rules to play it by. Every piece belongs to `rules.game`.
struct Puzzle {
    Board board;
    Rules rules;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Whether the board has the pieces that its game needs. Only such a puzzle can be searched.
[[nodiscard]] bool hasEnoughPieces(const Puzzle& puzzle);

}  // namespace lockstep
