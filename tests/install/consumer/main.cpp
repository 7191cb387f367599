#include <lockstep/reader.hpp>
#include <lockstep/search.hpp>

#include <cstdio>

int main() {
    const auto entries = lockstep::readBoards("3 5\n.####\n#oo.#\n#..#.\n");
    const lockstep::Puzzle puzzle{entries.at(0).board.value(), lockstep::defaultRules(lockstep::Game::coins)};
    std::puts(lockstep::toJson(puzzle.rules, lockstep::solve(puzzle)).c_str());
}
