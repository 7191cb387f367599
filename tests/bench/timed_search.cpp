// Explores a clean board from standard input as the page does, keeping every layer, and prints the
// milliseconds that the search alone took: the native side of the comparison with WebAssembly.
#include <chrono>
#include <cstdio>

#include "core/search.hpp"

int main() {
    using namespace lockstep;
    std::string text;
    for (int letter = std::getchar(); letter != EOF; letter = std::getchar())
        text += static_cast<char>(letter);
    const std::optional<Board> board = boardFromRows(std::string_view(text).substr(text.find('\n') + 1));
    const Puzzle puzzle{board.value_or(Board()),
                        defaultRules(gameOf(board.value_or(Board())).value_or(Game::meet))};
    if (!hasEnoughPieces(puzzle)) {
        std::fputs("usage: timed_search < BOARD\n", stderr);
        return 2;
    }
    const auto start = std::chrono::steady_clock::now();
    Search search(puzzle, {.explore = true});
    search.finish();
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    std::printf("{\"milliseconds\":%f,\"states\":%zu,\"bytes\":%zu}\n", time.count(), search.statesFound(),
                search.memoryUsed());
    return 0;
}
