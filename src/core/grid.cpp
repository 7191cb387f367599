#include "grid.hpp"

namespace lockstep {

std::string toText(const Path& path) {
    std::string letters;
    for (const Direction direction : path) letters += letterOf(direction);
    return letters;
}

std::optional<Path> parsePath(std::string_view letters) {
    Path path;
    for (const char letter : letters) {
        const std::size_t index = std::string_view("UDLR").find(letter);
        if (index == std::string_view::npos) return std::nullopt;
        path.push_back(kDirections[index]);
    }
    return path;
}

}  // namespace lockstep
