#include "clean.hpp"

#include <bit>
#include <cstring>

#include "core/rules.hpp"

namespace lockstep::reading {
namespace {

/// 0 when there is no number from 1 to 64.
int takeSide(std::string_view& text) {
    int side = 0;
    for (; !text.empty() && text[0] >= '0' && text[0] <= '9'; text.remove_prefix(1)) {
        side = side * 10 + (text[0] - '0');
        if (side == 0 || side > kMaxSide) return 0;
    }
    return side;
}

bool take(std::string_view& text, char wanted) {
    if (text.empty() || text[0] != wanted) return false;
    text.remove_prefix(1);
    return true;
}

bool takeNewline(std::string_view& text) {
    if (take(text, '\n')) return true;
    if (!text.starts_with("\r\n")) return false;
    text.remove_prefix(2);
    return true;
}

struct Size {
    int rows = 0;
    int columns = 0;
};

Size takeSizeLine(std::string_view& text) {
    const int rows = takeSide(text);
    const int columns = take(text, ' ') ? takeSide(text) : rows;
    return rows > 0 && columns > 0 && takeNewline(text) ? Size{rows, columns} : Size{};
}

/// Up to eight bytes, the first one lowest.
std::uint64_t loadWord(const char* bytes, std::size_t available) {
    std::uint64_t word = 0;
    if (std::endian::native == std::endian::little && available >= sizeof word) {
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }
    for (std::size_t at = 0; at < available && at < sizeof word; ++at) {
        word |= std::uint64_t{static_cast<std::uint8_t>(bytes[at])} << (8 * at);
    }
    return word;
}

/// Bit i is set when byte i of the word is the letter.
std::uint64_t matches(std::uint64_t word, std::uint8_t letter) {
    constexpr std::uint64_t kLowBits = 0x7F7F7F7F7F7F7F7F;
    const std::uint64_t difference = word ^ (std::uint64_t{0x0101010101010101} * letter);
    const std::uint64_t equal = ~(((difference & kLowBits) + kLowBits) | difference | kLowBits);
    return equal * 0x0002040810204081 >> 56;
}

bool placeLetter(Board& board, Cell cell, char letter) {
    switch (letter) {
        case 'O': board.setTerrain(cell, Terrain::hole); return true;
        case 'R': return board.placePiece(cell, PieceKind::red);
        case 'B': return board.placePiece(cell, PieceKind::blue);
        case 'o': return board.placePiece(cell, PieceKind::coin);
        case 'P': return board.placePiece(cell, PieceKind::player);
        default: return false;
    }
}

bool takeRow(std::string_view& text, Board& board, int row) {
    const auto columns = static_cast<std::size_t>(board.columns());
    if (text.size() < columns) return false;
    std::uint64_t walls = 0;
    std::uint64_t floors = 0;
    for (std::size_t column = 0; column < columns; column += 8) {
        const std::uint64_t word = loadWord(text.data() + column, text.size() - column);
        walls |= matches(word, '#') << column;
        floors |= matches(word, '.') << column;
    }
    const std::uint64_t wholeRow = ~std::uint64_t{0} >> (kMaxSide - columns);
    board.setRow(row, walls & wholeRow, 0);
    for (std::uint64_t others = wholeRow & ~(walls | floors); others != 0; others &= others - 1) {
        const int column = std::countr_zero(others);
        if (!placeLetter(board, cellAt(row, column), text[column])) return false;
    }
    text.remove_prefix(columns);
    return takeNewline(text) || text.empty();
}

}  // namespace

Extent readCleanBoard(std::string_view text, Board& board) {
    const std::size_t whole = text.size();
    const auto [rows, columns] = takeSizeLine(text);
    if (rows * columns < 2) return {};
    board = Board(rows, columns);
    for (int row = 0; row < rows; ++row) {
        if (!takeRow(text, board, row)) return {};
    }
    const std::span<const Piece> pieces = board.pieces();
    if (pieces.empty() || gameOf(pieces.front().kind) != gameOf(pieces.back().kind)) return {};
    int lines = rows + 1;
    while (takeNewline(text)) ++lines;
    const Extent extent{whole - text.size(), lines};
    return text.empty() || takeSizeLine(text).columns > 0 ? extent : Extent{};
}

}  // namespace lockstep::reading
