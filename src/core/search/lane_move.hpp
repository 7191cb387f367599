#pragma once

#include "../rules.hpp"
#include "vectors.hpp"

// The fast form of `applyMove`. Each piece is a vector of spots whose lanes are U, D, L, R, repeated for
// as many states as fit. A spot numbers a cell in reading order, and is 0 for a piece that has fallen.
namespace lockstep::search {

/// What the kernel needs of a puzzle. Where a caller passes a constant, the other rules compile away.
struct Mechanics {
    Game game;
    Motion motion;
    Contact contact;
    int pieces;
    /// How many pieces are of the first kind: the reds, or all the coins or players.
    int firstKind;

    [[nodiscard]] constexpr bool needsSlides() const {
        return motion == Motion::slide || contact == Contact::block;
    }
    [[nodiscard]] constexpr bool needsSteps() const { return motion == Motion::step; }
    friend bool operator==(const Mechanics&, const Mechanics&) = default;
};

inline Mechanics mechanicsOf(const Puzzle& puzzle) {
    const std::span<const Piece> pieces = puzzle.board.pieces();
    int firstKind = 0;
    for (const Piece& piece : pieces) firstKind += piece.kind != PieceKind::blue ? 1 : 0;
    const Rules& rules = puzzle.rules;
    return {rules.game, rules.motion, rules.contact, static_cast<int>(pieces.size()), firstKind};
}

inline constexpr Mechanics kRedAndBlue{Game::marbles, Motion::slide, Contact::block, 2, 1};
inline constexpr Mechanics kTwoPlayers{Game::meet, Motion::step, Contact::overlap, 2, 2};

template <class Vector>
struct Compass {
    /// What one step adds to a spot.
    Vector step;
    /// All ones where that is positive.
    Vector onwards;
};

template <class Vector>
struct LanePiece {
    Vector from;
    /// Where it would end if it were alone, sliding and stepping.
    Vector slid;
    Vector stepped;
    Vector to;
};

/// All ones in the lanes that have each result.
template <class Vector>
struct LaneResults {
    Vector still;
    Vector failed;
    Vector goal;
};

/// Pieces that would slide to one spot line up before it, each a step back for every piece ahead of it. A
/// stepping piece is blocked exactly when it already stands at its place in that line.
template <class Vector>
[[gnu::always_inline]] inline void lineUp(Mechanics mechanics, const Compass<Vector>& compass,
                                          LanePiece<Vector>* pieces) {
    for (int one = 0; one < mechanics.pieces; ++one) {
        LanePiece<Vector>& piece = pieces[one];
        piece.to = piece.slid;
        const Vector step = compass.step & ~equal(piece.slid, Vector{});
        for (int other = 0; other < one; ++other) {
            const Vector back = equal(piece.slid, pieces[other].slid) & step;
            const Vector ahead = (Vector)(piece.from < pieces[other].from) ^ compass.onwards;
            piece.to -= back & ~ahead;
            pieces[other].to -= back & ahead;
        }
    }
    for (int one = 0; mechanics.motion == Motion::step && one < mechanics.pieces; ++one) {
        LanePiece<Vector>& piece = pieces[one];
        piece.to = piece.to == piece.from ? piece.from : piece.stepped;
    }
}

template <class Vector>
[[gnu::always_inline]] inline LaneResults<Vector> judge(Mechanics mechanics,
                                                        const LanePiece<Vector>* pieces) {
    Vector still = ~Vector{};
    Vector together = ~Vector{};
    Vector firstKindGone = ~Vector{};
    Vector blueFell{};
    Vector oneFell{};
    Vector twoFell{};
    for (int one = 0; one < mechanics.pieces; ++one) {
        const Vector fell = equal(pieces[one].to, Vector{});
        still &= equal(pieces[one].to, pieces[one].from);
        together &= equal(pieces[one].to, pieces[0].to);
        twoFell |= oneFell & fell;
        oneFell |= fell;
        if (one < mechanics.firstKind) {
            firstKindGone &= fell;
        } else {
            blueFell |= fell;
        }
    }
    if (mechanics.game == Game::marbles) return {still, blueFell, firstKindGone & ~blueFell};
    if (mechanics.game == Game::coins) return {still, twoFell, oneFell & ~twoFell};
    return {still, oneFell, together & ~oneFell};
}

template <class Vector>
[[gnu::always_inline]] inline void sortPieces(LanePiece<Vector>* pieces, int first, int last) {
    for (int end = first + 1; end < last; ++end) {
        Vector carried = pieces[end].to;
        for (int slot = end; slot > first; --slot) {
            pieces[slot].to = higher(pieces[slot - 1].to, carried);
            carried = lower(pieces[slot - 1].to, carried);
        }
        pieces[first].to = carried;
    }
}

/// Sets each piece's `to`, with pieces of one kind sorted. In a lane that ends the game they are all 0.
template <class Vector>
[[gnu::always_inline]] inline LaneResults<Vector> moveLanes(Mechanics mechanics,
                                                            const Compass<Vector>& compass,
                                                            LanePiece<Vector>* pieces) {
    if (mechanics.contact == Contact::block) {
        lineUp(mechanics, compass, pieces);
    } else {
        for (int one = 0; one < mechanics.pieces; ++one) {
            pieces[one].to = mechanics.motion == Motion::slide ? pieces[one].slid : pieces[one].stepped;
        }
    }
    const LaneResults<Vector> results = judge(mechanics, pieces);
    sortPieces(pieces, 0, mechanics.firstKind);
    sortPieces(pieces, mechanics.firstKind, mechanics.pieces);
    for (int one = 0; one < mechanics.pieces; ++one) pieces[one].to &= ~(results.failed | results.goal);
    return results;
}

}  // namespace lockstep::search
