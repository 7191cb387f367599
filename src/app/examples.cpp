#include "app/examples.hpp"

#include "text/examples.hpp"

namespace lockstep::app {
namespace {

namespace words = text::examples;

constexpr std::array kExamples{
    Example{"first-tilt", &words::firstTilt, &words::firstTiltLesson, Problem::boj13460,
            "##########\n"
            "#........#\n"
            "#.#......#\n"
            "#...B....#\n"
            "#.R.#...O#\n"
            "##.#.#...#\n"
            "#..#.#...#\n"
            "#.....##.#\n"
            "#.....#..#\n"
            "##########\n"},
    Example{"collision", &words::collision, &words::collisionLesson, Problem::boj13460,
            "#######\n"
            "#.....#\n"
            "#.#...#\n"
            "#.O.B.#\n"
            "#...R##\n"
            "#######\n"},
    Example{"both-fall", &words::bothFall, &words::bothFallLesson, Problem::boj13460,
            "#######\n"
            "#.#...#\n"
            "#BR..O#\n"
            "#.....#\n"
            "#######\n"},
    Example{"ten-moves", &words::tenMoves, &words::tenMovesLesson, Problem::boj13460,
            "########\n"
            "##.#B..#\n"
            "#......#\n"
            "#R.....#\n"
            "#.....##\n"
            "#..#..##\n"
            "#..#O.##\n"
            "########\n"},
    Example{"eleven-moves", &words::elevenMoves, &words::elevenMovesLesson, Problem::boj13460,
            "########\n"
            "#B....##\n"
            "#....#.#\n"
            "#...#O.#\n"
            "##..#..#\n"
            "##.....#\n"
            "#.....R#\n"
            "########\n"},
    Example{"no-solution", &words::noSolution, &words::noSolutionLesson, Problem::boj13460,
            "#######\n"
            "#R....#\n"
            "#.....#\n"
            "#....##\n"
            "#B..#.#\n"
            "#..#.O#\n"
            "#######\n"},
    Example{"nowhere-to-stop", &words::nowhereToStop, &words::nowhereToStopLesson, Problem::boj13460,
            "#######\n"
            "#R....#\n"
            "#.....#\n"
            "#..O..#\n"
            "#.....#\n"
            "#....B#\n"
            "#######\n"},
    Example{"five-marbles", &words::fiveMarbles, &words::fiveMarblesLesson, std::nullopt,
            "#######\n"
            "#BR...#\n"
            "##B...#\n"
            "#R..B.#\n"
            "#.#.O##\n"
            "#.....#\n"
            "#######\n"},
    Example{"record", &words::record, &words::recordLesson, Problem::boj15653,
            "##########\n"
            "#...#O..##\n"
            "#.#..##.##\n"
            "#..#.....#\n"
            "##.###.#R#\n"
            "#..#...#B#\n"
            "#.#....#.#\n"
            "#...#...##\n"
            "#.#..##..#\n"
            "##########\n"},
    Example{"two-coins", &words::twoCoins, &words::twoCoinsLesson, Problem::boj16197,
            ".###..#\n"
            ".#...##\n"
            ".......\n"
            "##...##\n"
            "##..#.#\n"
            "##oo###\n"},
    Example{"coins-merge", &words::coinsMerge, &words::coinsMergeLesson, Problem::boj16197,
            ".#.oo#\n"
            "#....#\n"
            ".#.###\n"
            "#.##.#\n"
            ".##.#.\n"},
    Example{"meeting", &words::meeting, &words::meetingLesson, Problem::abc339d,
            ".#....\n"
            "...#..\n"
            "#.####\n"
            "P#....\n"
            "....#.\n"
            ".#...P\n"},
    Example{"three-players", &words::threePlayers, &words::threePlayersLesson, std::nullopt,
            ".#...P.\n"
            "..#..#.\n"
            ".P#.#.#\n"
            ".....P.\n"
            "..##..#\n"
            ".......\n"
            ".....##\n"},
    Example{"wide-search", &words::wideSearch, &words::wideSearchLesson, Problem::abc339d,
            "....##.............#............\n"
            "............#...................\n"
            ".##.#.P..............##...#.....\n"
            "....#...........#...#...#.......\n"
            "..#.....#.....#.................\n"
            "...#....#......#...........#....\n"
            ".#....#.....##............#.....\n"
            "#.#.#.#..............#....##....\n"
            ".#........#..................#..\n"
            "..#...#..#..............#.......\n"
            ".....#........#.#.............##\n"
            ".#.....................#..#.....\n"
            "#..#........#........#.........#\n"
            "......#.#....................#..\n"
            "...##..........#.........#.##...\n"
            "#.#..........#..#.......#.......\n"
            "..##.#.........#..........#.....\n"
            ".##.............................\n"
            "...#...#........#......#...#.#..\n"
            "#....##.......#...#....##..#....\n"
            "..#.........#.....#.#....#..#...\n"
            ".#........#..#................#.\n"
            "##...............#..........#...\n"
            "........#.........#...........#.\n"
            ".....#...........#...#..........\n"
            "#..........#..#.#.#...#.#.......\n"
            ".....#..###.....#....#.#........\n"
            ".......#.##....................#\n"
            "..#...#.........................\n"
            "......................##...P....\n"
            ".#..........#..............#....\n"
            "##.........##.....#.#..#....#.#.\n"},
};

}  // namespace

std::span<const Example> examples() {
    return kExamples;
}

Document documentOf(const Example& example) {
    const Board board = boardFromRows(example.rows).value_or(Board());
    if (example.problem) return {{board, rulesOf(*example.problem)}, example.problem};
    Rules rules = defaultRules(gameOf(board).value_or(Game::marbles));
    rules.limit.reset();
    return {{board, rules}};
}

}  // namespace lockstep::app
