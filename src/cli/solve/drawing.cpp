#include "drawing.hpp"

#include <algorithm>

#include "core/move.hpp"
#include "text/summary.hpp"

namespace lockstep::cli {
namespace {

constexpr std::size_t kTerminalWidth = 80;
constexpr std::size_t kMostLinesOfFrames = 72;
constexpr std::size_t kGap = 3;

/// Lines of ASCII, so that bytes are columns.
using Picture = std::vector<std::string>;

Picture terrainOf(const Board& board) {
    Picture picture(board.rows());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            picture[row] += letterOf(board.terrain(cellAt(row, column)));
        }
    }
    return picture;
}

/// Pieces that share a cell show as their number.
void drawPieces(const Board& board, const State& state, Picture& picture) {
    for (std::size_t piece = 0; piece < board.pieces().size(); ++piece) {
        const Cell cell = state[piece];
        if (cell == kNowhere) continue;
        const auto sharing = std::count(state.begin(), state.end(), cell);
        picture[rowOf(cell)][columnOf(cell)] =
            sharing > 1 ? static_cast<char>('0' + sharing) : letterOf(board.pieces()[piece].kind);
    }
}

void drawTrails(const Board& board, const State& from, const Move& move, Direction direction,
                Picture& picture) {
    for (std::size_t piece = 0; piece < board.pieces().size(); ++piece) {
        for (int step = 0; step < move.travel[piece].distance; ++step) {
            const int row = rowOf(from[piece]) + step * rowStep(direction);
            const int column = columnOf(from[piece]) + step * columnStep(direction);
            picture[row][column] = "^v<>"[static_cast<int>(direction)];
        }
    }
}

Picture spaced(Picture picture) {
    if (picture.front().size() * 2 >= kTerminalWidth) return picture;
    for (std::string& line : picture) {
        for (std::size_t at = line.size() - 1; at > 0; --at) line.insert(at, 1, ' ');
    }
    return picture;
}

std::string sideBySide(std::span<const Picture> pictures, std::size_t pitch) {
    std::string text;
    for (std::size_t row = 0; row < pictures.front().size(); ++row) {
        std::string line;
        for (std::size_t index = 0; index < pictures.size(); ++index) {
            line.resize(2 + index * pitch, ' ');
            line += pictures[index][row];
        }
        text += line + '\n';
    }
    return text;
}

std::string withStart(const Board& board, Picture picture) {
    drawPieces(board, startOf(board), picture);
    const Picture shown = spaced(std::move(picture));
    return sideBySide({&shown, 1}, 0);
}

std::string drawAllTrails(const Puzzle& puzzle, const Path& path) {
    Picture picture = terrainOf(puzzle.board);
    State state = startOf(puzzle.board);
    for (const Direction direction : path) {
        const Move move = applyMove(puzzle, state, direction);
        drawTrails(puzzle.board, state, move, direction, picture);
        state = move.to;
    }
    return withStart(puzzle.board, std::move(picture));
}

std::vector<Picture> framesOf(const Puzzle& puzzle, const Path& path) {
    std::vector<Picture> frames;
    State state = startOf(puzzle.board);
    for (const Direction direction : path) {
        const Move move = applyMove(puzzle, state, direction);
        Picture picture = terrainOf(puzzle.board);
        drawTrails(puzzle.board, state, move, direction, picture);
        drawPieces(puzzle.board, move.to, picture);
        picture = spaced(std::move(picture));
        picture.insert(picture.begin(), std::to_string(frames.size() + 1) + ": " + letterOf(direction));
        frames.push_back(std::move(picture));
        state = move.to;
    }
    return frames;
}

}  // namespace

std::string drawBoard(const Board& board) {
    return withStart(board, terrainOf(board));
}

std::string drawPath(const Puzzle& puzzle, const Path& path, Language language) {
    constexpr std::size_t kCaptionWidth = 6;
    const std::size_t pitch = std::max<std::size_t>(puzzle.board.columns() * 2 - 1, kCaptionWidth) + kGap;
    const std::size_t across = std::max<std::size_t>(kTerminalWidth / pitch, 1);
    const std::size_t strips = (path.size() + across - 1) / across;
    if (strips * (puzzle.board.rows() + 2) > kMostLinesOfFrames) {
        return say(language, text::summary::trails) + "\n\n" + drawAllTrails(puzzle, path);
    }
    const std::vector<Picture> frames = framesOf(puzzle, path);
    std::string text;
    for (std::size_t first = 0; first < frames.size(); first += across) {
        if (first > 0) text += '\n';
        text += sideBySide(std::span(frames).subspan(first, std::min(across, frames.size() - first)), pitch);
    }
    return text;
}

}  // namespace lockstep::cli
