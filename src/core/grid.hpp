#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep {

inline constexpr int kMaxSide = 64;
inline constexpr int kMaxCells = kMaxSide * kMaxSide;
inline constexpr int kMaxPieces = 8;

/// Row times 64 plus column on every board, so cells sort in reading order and survive a resize.
using Cell = std::uint16_t;
/// Where a piece is once it has fallen. It sorts after every cell.
inline constexpr Cell kNowhere = 0xFFFF;

constexpr Cell cellAt(int row, int column) {
    return static_cast<Cell>(row * kMaxSide + column);
}
constexpr int rowOf(Cell cell) {
    return cell / kMaxSide;
}
constexpr int columnOf(Cell cell) {
    return cell % kMaxSide;
}

enum class Direction : std::uint8_t { up, down, left, right };
/// The order in which the search tries them.
inline constexpr std::array kDirections{Direction::up, Direction::down, Direction::left, Direction::right};

constexpr int rowStep(Direction direction) {
    return direction == Direction::up ? -1 : direction == Direction::down ? 1 : 0;
}
constexpr int columnStep(Direction direction) {
    return direction == Direction::left ? -1 : direction == Direction::right ? 1 : 0;
}
constexpr char letterOf(Direction direction) {
    return "UDLR"[static_cast<int>(direction)];
}

using Path = std::vector<Direction>;

/// The path as `UDLR` letters.
[[nodiscard]] std::string toText(const Path& path);
[[nodiscard]] std::optional<Path> parsePath(std::string_view letters);

}  // namespace lockstep
