#include <benchmark/benchmark.h>

#include "bench/workloads.hpp"
#include "core/quick_solver.hpp"
#include "core/search/move_table.hpp"

namespace lockstep::bench {
namespace {

void countStates(benchmark::State& run, std::size_t states) {
    run.counters["states"] = static_cast<double>(states);
    run.counters["per_state"] = {static_cast<double>(states),
                                 benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

Search explored(const Puzzle& puzzle, std::size_t stateBudget = SearchOptions{}.stateBudget) {
    Search search(puzzle, {.explore = true, .stateBudget = stateBudget});
    search.finish();
    return search;
}

void meetResultOnly(benchmark::State& run) {
    const Puzzle puzzle = meetPuzzle(static_cast<int>(run.range(0)));
    std::size_t states = 0;
    while (run.KeepRunning()) {
        states = 0;
        const Result result = solve(puzzle, {.explore = true});
        for (const std::uint64_t size : result.layers) states += size;
    }
    countStates(run, states);
}
BENCHMARK(meetResultOnly)->Arg(5)->Arg(30)->Unit(benchmark::kMillisecond);

void meetKeepingLayers(benchmark::State& run) {
    const Puzzle puzzle = meetPuzzle(static_cast<int>(run.range(0)));
    std::size_t states = 0;
    while (run.KeepRunning()) states = explored(puzzle).statesFound();
    countStates(run, states);
}
BENCHMARK(meetKeepingLayers)->Arg(5)->Arg(30)->Unit(benchmark::kMillisecond);

void constructSearch(benchmark::State& run) {
    const Puzzle puzzle = meetPuzzle(20);
    while (run.KeepRunning()) benchmark::DoNotOptimize(Search(puzzle).memoryUsed());
}
BENCHMARK(constructSearch)->Unit(benchmark::kMicrosecond);

void quickMarbles(benchmark::State& run) {
    // Too many boards for the branch predictor to learn.
    std::vector<Puzzle> puzzles(4096);
    for (int seed = 0; Puzzle & puzzle : puzzles) puzzle = marblesPuzzle(seed++);
    QuickSolver solver;
    for (std::size_t next = 0; run.KeepRunning(); ++next) {
        benchmark::DoNotOptimize(solver.solve(puzzles[next % puzzles.size()], {.maxMoves = 10}));
    }
}
BENCHMARK(quickMarbles);

/// The four moves of 128 states, by the kernel (1) and by `applyMove` (0).
void moves(benchmark::State& run) {
    const Puzzle puzzle = crowdPuzzle(static_cast<int>(run.range(0)), 16);
    const Search layers = explored(puzzle, 5000);
    std::array<State, 128> states{};
    layers.readStates({layers.layerCount() - 1, 0}, states);
    search::Allowance allowance(kDefaultMemoryBudget);
    const search::MoveTable table(puzzle, allowance);
    std::vector<search::Key> keys;
    for (const State& state : states) keys.push_back(table.packing().keyOf(state).value_or(search::Key{}));
    std::vector<search::Key> targets(4 * keys.size());
    std::vector<MoveResult> results(targets.size());
    while (run.KeepRunning()) {
        if (run.range(1) == 1) {
            table.moveAll(keys, results.data(), targets.data());
            continue;
        }
        for (std::size_t move = 0; move < targets.size(); ++move) {
            const State to = applyMove(puzzle, states[move / 4], kDirections[move % 4]).to;
            benchmark::DoNotOptimize(canonical(puzzle.board, to));
        }
    }
    countStates(run, states.size());
}
BENCHMARK(moves)->ArgsProduct({{3, 8}, {0, 1}})->ArgNames({"pieces", "kernel"});

/// What a view asks about one state of a search of millions: its four successors and its discovery.
void inspectState(benchmark::State& run) {
    static const std::array kSearches{explored(meetPuzzle(10)), explored(crowdPuzzle(4, 32), 2'000'000)};
    const Search& layers = kSearches[run.range(0) == 2 ? 0 : 1];
    const int depth = run.range(0) == 2 ? layers.layerCount() / 2 : layers.expandedLayerCount() - 1;
    for (std::size_t next = 0; run.KeepRunning(); next += 7919) {
        const StateRef ref{depth, next % layers.layerSize(depth)};
        for (const Direction direction : kDirections)
            benchmark::DoNotOptimize(layers.successor(ref, direction));
        benchmark::DoNotOptimize(layers.discovery(ref));
    }
}
BENCHMARK(inspectState)->Arg(2)->Arg(4)->ArgName("pieces")->Unit(benchmark::kMicrosecond);

/// The start of a search that is far too large to finish.
void crowd(benchmark::State& run) {
    const Puzzle puzzle = crowdPuzzle(static_cast<int>(run.range(0)), static_cast<int>(run.range(1)));
    std::size_t states = 0;
    while (run.KeepRunning()) {
        const Search layers = explored(puzzle, static_cast<std::size_t>(run.range(2)));
        states = layers.statesFound();
        run.counters["bytes_a_state"] =
            static_cast<double>(layers.memoryUsed()) / static_cast<double>(states);
    }
    countStates(run, states);
}
BENCHMARK(crowd)
    ->ArgsProduct({{3, 5, 8}, {64}, {100'000, 1'000'000}})
    ->ArgNames({"pieces", "side", "states"})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lockstep::bench

BENCHMARK_MAIN();
