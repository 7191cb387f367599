#include "lab/watch/true_graph.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/game/setup_reader.hpp"
#include "core/games/maze/maze_world.hpp"
#include "lab/both_languages.hpp"
#include "lab/games.hpp"

namespace lockstep::lab {
namespace {

constexpr std::array kResults{"moved", "still", "failed", "goal"};
constexpr std::array kStops{"absent", "stepped", "wall", "edge", "piece", "fell", "fell"};
/// A wrong search may answer with a cost a little beyond the longest walk.
constexpr std::size_t kSpareCosts = 12;

bool mustCoverBoard(const World& world) {
    const maze::MazeWorld* maze = maze::mazeOf(world);
    return maze != nullptr && maze->rules().goal == maze::Goal::fill;
}

class GraphWriter {
public:
    GraphWriter(const World& world, std::size_t mostStates) : world_(world) {
        for (const Position& start : world.starts()) {
            const bool won =
                !mustCoverBoard(world) && lookAt(*world.figure(start, 0).spot) == Look::startOnGoal;
            reach(world.canonical(start), won ? MoveResult::goal : MoveResult::moved, 0);
        }
        while (!waiting_.empty() && nodes_.size() < mostStates) {
            const std::size_t next = waiting_.begin()->second;
            waiting_.erase(waiting_.begin());
            expand(next);
        }
    }

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

    void write(Json& graph) const {
        Json nodes = Json::array();
        for (const Node& node : nodes_) {
            nodes.add(Json::object()
                          .set("state", world_.toJson(node.position))
                          .set("cost", node.cost)
                          .set("end", node.result == MoveResult::moved ? Json() : nameOf(node.result))
                          .set("moves", node.moves));
        }
        graph.set("nodes", nodes)
            .set("starts", world_.starts().size())
            .set("goals", cellsThatLook(Look::goal))
            .set("walls", cellsThatLook(Look::wall))
            .set("words", words_)
            .set("wholeBelow", waiting_.empty() ? Json() : Json(waiting_.begin()->first));
    }

private:
    struct Node {
        Position position;
        MoveResult result;
        int cost;
        Json moves;
    };

    static Json nameOf(MoveResult result) { return kResults[static_cast<std::size_t>(result)]; }

    [[nodiscard]] Look lookAt(Spot spot) const {
        return world_.setup().game->tileOf(world_.drawing()[spot]).look;
    }

    [[nodiscard]] Json cellsThatLook(Look look) const {
        Json cells = Json::array();
        for (std::size_t index = 0; index < world_.drawing().size(); ++index) {
            const Spot spot = world_.drawing().spotAt(index);
            if (lookAt(spot) == look) cells.add(toJson(spot));
        }
        return cells;
    }

    std::size_t reach(const Position& position, MoveResult result, int cost) {
        const auto [place, isNew] = numbers_.try_emplace({position, result}, nodes_.size());
        const std::size_t number = place->second;
        if (isNew) nodes_.push_back({position, result, cost, {}});
        if (!isNew && cost >= nodes_[number].cost) return number;
        waiting_.erase({nodes_[number].cost, number});
        nodes_[number].cost = cost;
        if (result == MoveResult::moved) waiting_.insert({cost, number});
        return number;
    }

    std::size_t wordsFor(const Position& from, Step step, int spent) {
        const std::string english = world_.explain(from, step, spent, Language::english);
        const auto [place, isNew] = wordNumbers_.try_emplace(english, wordNumbers_.size());
        if (isNew) words_.add(inBoth([&](Language in) { return world_.explain(from, step, spent, in); }));
        return place->second;
    }

    /// The least cost so far from which a move fails that would not fail now.
    [[nodiscard]] std::optional<int> tooLate(const Position& from, Step step, int spent) const {
        const auto fails = [&](int cost) {
            return world_.apply(from, step, cost).result == MoveResult::failed;
        };
        int late = spent + static_cast<int>(world_.drawing().size());
        if (!world_.changesWithTime() || fails(spent) || !fails(late)) return std::nullopt;
        while (late - spent > 1) {
            const int middle = (spent + late) / 2;
            (fails(middle) ? late : spent) = middle;
        }
        return late;
    }

    void expand(std::size_t number) {
        const Position from = nodes_[number].position;
        const int spent = nodes_[number].cost;
        Json moves = Json::array();
        for (const Step step : world_.steps()) {
            const auto [to, result, cost] = world_.apply(from, step, spent);
            const Travels travels = world_.travels(from, step, spent);
            Json ways = Json::array();
            for (std::size_t slot = 0; slot < world_.figureCount(); ++slot) {
                const Travel& travel = travels[slot];
                ways.add(
                    Json::array().add(travel.distance).add(kStops[static_cast<std::size_t>(travel.stop)]));
            }
            const bool still = result == MoveResult::still;
            Json move = Json::object()
                            .set("result", nameOf(result))
                            .set("to", still ? number : reach(world_.canonical(to), result, spent + cost))
                            .set("cost", cost)
                            .set("travels", ways)
                            .set("words", wordsFor(from, step, spent));
            if (const auto late = tooLate(from, step, spent))
                move.set("failsFrom", *late).set("lateWords", wordsFor(from, step, *late + 1));
            moves.add(move);
        }
        nodes_[number].moves = moves;
    }

    const World& world_;
    std::vector<Node> nodes_;
    std::map<std::pair<Position, MoveResult>, std::size_t> numbers_;
    std::set<std::pair<int, std::size_t>> waiting_;
    std::map<std::string, std::size_t> wordNumbers_;
    Json words_ = Json::array();
};

Json figuresOf(const World& world) {
    Json figures = Json::array();
    if (world.starts().empty()) return figures;
    const GameRecord& game = *world.setup().game;
    for (std::size_t slot = 0; slot < world.figureCount(); ++slot)
        figures.add(inBoth(game.tileOf(world.drawing()[*world.figure(world.starts()[0], slot).spot]).name));
    return figures;
}

Json partsOf(const World& world) {
    Json parts = Json::array();
    const Setup& setup = world.setup();
    for (const StatePart& part : world.parts()) {
        const auto bound = setup.game->findSwitch(part.name);
        parts.add(Json::object()
                      .set("name", part.name)
                      .set("title", inBoth(part.title))
                      .set("most", bound ? Json(setup.switches.values[*bound]) : Json()));
    }
    return parts;
}

/// Higher for a board whose search says more about how a program writes its states.
int tellingOf(const Setup& setup) {
    const Drawing& drawing = setup.drawing;
    if (drawing.size() > 150 || !isSearchable(setup)) return 0;
    const auto world = setup.game->world(setup);
    const auto answer = setup.game->solver()->solve(setup, {});
    std::set<int> numbers;
    for (std::size_t slot = 0; slot < world->figureCount(); ++slot) {
        const Spot spot = *world->figure(world->starts()[0], slot).spot;
        numbers.insert({spot.row, spot.column});
    }
    const int cost = answer.cost.value_or(0);
    return 1 + (drawing.rows() != drawing.columns() ? 3 : 0) + static_cast<int>(numbers.size()) +
           (cost <= setup.switches.limit.value_or(cost) ? 2 * std::min(cost, 5) : 0) +
           (std::min(drawing.rows(), drawing.columns()) >= 4 ? 4 : 0) +
           2 * static_cast<int>(world->parts().size()) + (world->changesWithTime() ? 2 : 0);
}

}  // namespace

std::vector<Setup> setupsIn(const ProblemRecord& problem, std::string_view input) {
    std::vector<Setup> setups;
    for (const SetupEntry& entry : readSetups(input, &problem)) {
        if (entry.readings.empty()) return {};
        Setup setup = entry.readings.front().setup;
        if (setup.game != &problem.game()) return {};
        setup.switches = problem.rules(setup.switches);
        if (problem.lack(setup) != nullptr) return {};
        setups.push_back(std::move(setup));
    }
    return setups;
}

bool canBeDrawn(const Setup& setup) {
    return std::max(setup.drawing.rows(), setup.drawing.columns()) <= setup.game->largestDrawnSide();
}

Json trueGraph(const ProblemRecord& problem, std::string_view input, std::size_t mostStates) {
    const std::vector<Setup> setups = setupsIn(problem, input);
    if (setups.size() != 1) return {};
    const Setup& setup = setups.front();
    const auto world = setup.game->world(setup);
    const GraphWriter writer(*world, mostStates);

    Json steps = Json::array();
    for (const Step step : world->steps()) {
        steps.add(Json::object()
                      .set("name", nameOf(step))
                      .set("offset", toJson(offsetOf(step)))
                      .set("title", inBoth([&](Language language) { return describe(step, language); })));
    }
    Json outputs = Json::array();
    for (std::size_t cost = 0; cost < writer.size() + kSpareCosts; ++cost)
        outputs.add(problem.output(static_cast<int>(cost), {}));
    Json graph = Json::object()
                     .set("rows", setup.drawing.rows())
                     .set("columns", setup.drawing.columns())
                     .set("drawn", canBeDrawn(setup))
                     .set("figures", figuresOf(*world))
                     .set("parts", partsOf(*world))
                     .set("steps", steps)
                     .set("unitCosts", world->hasUnitCosts())
                     .set("covers", mustCoverBoard(*world))
                     .set("limit", setup.switches.limit)
                     .set("expected", examOf(problem).expected(problem.input(setup)))
                     .set("outputs", outputs)
                     .set("noWay", problem.output(std::nullopt, {}));
    writer.write(graph);
    return graph;
}

std::vector<std::string> tellingBoards(const ProblemRecord& problem) {
    constexpr std::size_t kTried = 100;
    constexpr std::size_t kKept = 12;
    const Exam& exam = examOf(problem);
    std::multimap<int, std::string, std::greater<>> ranked;
    // The last cases are the random ones, which are quick to make.
    for (std::size_t back = 1; back <= kTried; ++back) {
        for (const Setup& setup : setupsIn(problem, exam.suiteCase(1, exam.suiteSize() - back).input))
            ranked.emplace(tellingOf(setup), problem.input(setup));
    }
    std::vector<std::string> inputs;
    for (const auto& [telling, input] : ranked) {
        if (telling > 0 && inputs.size() < kKept && std::ranges::count(inputs, input) == 0)
            inputs.push_back(input);
    }
    return inputs;
}

}  // namespace lockstep::lab
