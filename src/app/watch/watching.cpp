#include "app/watch/watching.hpp"

#include <charconv>

#include "app/editing/changes.hpp"
#include "app/session.hpp"
#include "commands/watch.hpp"
#include "lab/watch/true_graph.hpp"

namespace lockstep::app {
namespace {

constexpr float kMoveSeconds = 0.22F;
constexpr std::size_t kNumbersPerFigure = 4;

std::vector<int> numbersIn(std::string_view line) {
    std::vector<int> numbers;
    const char* end = line.data() + line.size();
    for (const char* at = line.data(); at < end; ++at) {
        const auto [next, error] = std::from_chars(at, end, numbers.emplace_back());
        if (error != std::errc{}) return {};
        at = next;
    }
    return numbers;
}

std::optional<Sighting> sightingOf(const World& world, std::string_view line) {
    const std::vector<int> numbers = numbersIn(line);
    if (world.starts().empty() || numbers.size() != 2 + kNumbersPerFigure * world.figureCount() ||
        numbers[0] < 0 || numbers[0] >= static_cast<int>(Sighting::Role::count))
        return std::nullopt;
    Sighting sighting{static_cast<Sighting::Role>(numbers[0]), numbers[1], {}};
    const Drawing& board = world.drawing();
    for (std::size_t slot = 0; slot < world.figureCount(); ++slot) {
        const int* given = &numbers[2 + kNumbersPerFigure * slot];
        const Spot spot{given[0], given[1]};
        const Figure figure{world.figure(world.starts()[0], slot).look, spot,
                            static_cast<std::uint8_t>(given[2]),
                            given[3] < 0 ? std::nullopt : std::optional(given[3])};
        // A figure that is a leap beyond the edge is drawn just outside it, where there is still room.
        const bool near = spot.row >= -2 && spot.row <= board.rows() + 1 && spot.column >= -2 &&
                          spot.column <= board.columns() + 1;
        const Point at{std::clamp(centreOf(spot).x, -0.5F, static_cast<float>(board.columns()) + 0.5F),
                       std::clamp(centreOf(spot).y, -0.5F, static_cast<float>(board.rows()) + 0.5F)};
        sighting.figures.push_back(near ? std::optional(FigurePose{figure, at}) : std::nullopt);
    }
    return sighting;
}

}  // namespace

void Watching::setupChanged(Session& /*session*/) {
    pictures_.clear();
}

void Watching::modeChanged(Session& /*session*/) {
    pictures_.clear();
}

bool Watching::tick(Session& session, float seconds) {
    if (pictures_.empty() || progress_ >= 1) return false;
    progress_ = session.model.settings.reducedMotion ? 1 : std::min(1.F, progress_ + seconds / kMoveSeconds);
    return true;
}

void Watching::report(const Session& /*session*/, Json& state) const {
    Json sizes = Json::array();
    for (const Sightings& picture : pictures_)
        sizes.add(std::ranges::count(picture, Sighting::Role::waiting, &Sighting::role));
    state.set("watching", pictures_.empty() ? Json() : Json::object().set("waiting", sizes));
}

void Watching::show(const Session& session, std::span<const std::string_view> pictures) {
    pictures_.clear();
    progress_ = 0;
    if (!session.stage()->world) return;
    for (std::string_view text : pictures) {
        Sightings& picture = pictures_.emplace_back();
        while (!text.empty()) {
            const std::string_view line = text.substr(0, text.find('\n'));
            if (auto sighting = sightingOf(session.world(), line)) picture.push_back(std::move(*sighting));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
        }
    }
}

Json handle(const Session& /*session*/, const calls::WatchGraph& call) {
    const ProblemRecord* problem = findProblem(call.problem);
    return problem == nullptr ? Json() : lab::trueGraph(*problem, call.input);
}

Json handle(const Session& /*session*/, const calls::WatchBoards& call) {
    Json inputs = Json::array();
    if (const ProblemRecord* problem = findProblem(call.problem)) {
        for (const std::string& input : lab::tellingBoards(*problem)) inputs.add(input);
    }
    return inputs;
}

Json handle(Session& session, const calls::WatchOpen& call) {
    const ProblemRecord* problem = findProblem(call.problem);
    if (problem == nullptr) return false;
    const std::vector<Setup> setups = lab::setupsIn(*problem, call.input);
    if (setups.size() != 1 || !lab::canBeDrawn(setups.front())) return false;
    if (setups.front() != session.setup()) update(session, Open{Document{setups.front(), problem}});
    if (session.model.mode != Mode::inspect) session.setMode(Mode::edit);
    return true;
}

Json handle(Session& session, const calls::WatchShow& call) {
    session.feature<Watching>().show(session, call.pictures);
    return {};
}

Json handle(const Session& session, const calls::WatchIsShown& /*call*/) {
    return !session.feature<Watching>().pictures().empty();
}

}  // namespace lockstep::app
