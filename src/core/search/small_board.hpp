#pragma once

#include "lane_move.hpp"

namespace lockstep::search {

/// The move tables of a board that fits 16 by 16 with a border, so that a row is one vector and a spot one
/// byte. A search of such a board is often a dozen states, so the tables are built a row at a time.
class SmallBoard {
public:
    static constexpr int kLargestSide = 14;
    static constexpr Compass<Bytes> kCompass{Bytes{256 - 16, 16, 256 - 1, 1}, Bytes{0, 255, 0, 255}};

    [[nodiscard]] static bool fits(const Board& board) {
        return board.rows() <= kLargestSide && board.columns() <= kLargestSide;
    }
    [[nodiscard]] static unsigned spotOf(Cell cell) { return (rowOf(cell) + 1) * 16 + columnOf(cell) + 1; }

    /// Builds the tables that the mechanics need.
    void build(const Puzzle& puzzle, Mechanics mechanics);

    /// Only the first four lanes mean anything.
    [[nodiscard, gnu::always_inline]] LanePiece<Bytes> pieceAt(std::size_t spot) const {
        const auto fourTimes = static_cast<std::uint32_t>(spot * 0x01010101);
        return {(Bytes)Words{fourTimes}, (Bytes)Words{slides_[spot]}, (Bytes)Words{steps_[spot]}, Bytes{}};
    }

private:
    /// For each spot, where U, D, L and R take a lone piece.
    using Table = std::array<std::uint32_t, 256>;

    void readTerrain(const Puzzle& puzzle);
    void buildSlides(int rows);
    void buildSteps(int rows);

    std::array<Bytes, 16> walls_{};
    std::array<Bytes, 16> holes_{};
    Table slides_{};
    Table steps_{};
};

}  // namespace lockstep::search
