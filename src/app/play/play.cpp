#include "app/play/play.hpp"

#include "app/keys.hpp"
#include "app/navigation.hpp"
#include "app/play/standing.hpp"
#include "app/scene/pieces.hpp"
#include "app/spare_memory.hpp"

namespace lockstep::app {
namespace {

constexpr float kMoveSeconds = 0.34F;
constexpr float kShortestSwipe = 24;
/// How many times longer a swipe must be along its direction than across it.
constexpr float kStraightness = 1.3F;

bool isPlaying(const Session& session) {
    return session.model.mode == Mode::play && session.search() != nullptr;
}

/// An arrow beside each piece, since the hint is for all of them.
void addHint(Scene& scene, const BoardFrame& frame, const Pose& pose, Direction direction) {
    const float size = std::max(frame.cell, 22.F);
    const Point ahead = headingOf(direction) * size;
    const Point across{ahead.y, ahead.x};
    for (const PiecePose& piece : pose) {
        const Point tip = frame.origin + piece.at * frame.cell + ahead * 0.68F;
        for (const float side : {-0.2F, 0.2F})
            scene.line(tip, tip - ahead * 0.2F + across * side, std::clamp(size * 0.08F, 2.F, 6.F),
                       scene.palette->accent);
    }
}

}  // namespace

void update(Session& session, const PlayMove& action) {
    session.feature<Play>().move(session, action.direction);
}

void update(Session& session, const TakeBack& /*action*/) {
    session.feature<Play>().takeBack(session);
}

void update(Session& session, const StartAgain& /*action*/) {
    session.feature<Play>().startAgain(session);
}

void update(Session& session, const AskForHint& /*action*/) {
    session.feature<Play>().askForHint();
}

std::optional<Direction> swipeOf(Point drag) {
    const float across = std::abs(drag.x);
    const float down = std::abs(drag.y);
    if (std::max(across, down) < std::max(kShortestSwipe, kStraightness * std::min(across, down)))
        return std::nullopt;
    if (across > down) return drag.x < 0 ? Direction::left : Direction::right;
    return drag.y < 0 ? Direction::up : Direction::down;
}

std::optional<Direction> Play::hint() const {
    return wantsHint_ ? attempt_.now().bestMove() : std::nullopt;
}

void Play::move(Session& session, Direction direction) {
    if (!isPlaying(session) || attempt_.now().endsGame()) return;
    const State from = attempt_.now().state;
    if (attempt_.move(direction) == MoveResult::still) {
        bumped_ = true;
    } else {
        positionChanged(session);
    }
    animation_ = {from, direction, session.model.settings.reducedMotion ? 1.F : 0.F};
}

void Play::takeBack(Session& session) {
    if (attempt_.used() == 0) return;
    attempt_.undo();
    positionChanged(session);
}

void Play::startAgain(Session& session) {
    attempt_.restart(session.puzzle());
    positionChanged(session);
}

void Play::positionChanged(Session& session) {
    animation_ = {};
    bumped_ = wantsHint_ = false;
    work(session);
}

void Play::modeChanged(Session& session) {
    startAgain(session);
    if (session.model.mode != Mode::play) return;
    session.model.focus = "board";
    session.model.keyCell.reset();
}

bool Play::work(Session& session) {
    const Result* result = session.result();
    return isPlaying(session) && result != nullptr && attempt_.judge(*result, spareMemory(session));
}

bool Play::tick(Session& /*session*/, float seconds) {
    if (animation_.progress >= 1) return false;
    animation_.progress = std::min(1.F, animation_.progress + seconds / kMoveSeconds);
    return true;
}

bool Play::press(Session& session, const Key& key) {
    const Mode mode = session.model.mode;
    const std::string_view code = key.code;
    if (mode != Mode::play) {
        const bool enters = code == "KeyG" && !key.command && session.search() != nullptr &&
                            (mode == Mode::edit || mode == Mode::inspect);
        if (enters) session.setMode(Mode::play);
        return enters;
    }
    if ((code == "KeyZ" && !key.shift) || code == "Backspace") {
        takeBack(session);
    } else if (key.command) {
        return false;
    } else if (const auto direction = directionOf(key)) {
        move(session, *direction);
    } else if (code == "KeyH") {
        askForHint();
    } else if (code == "KeyR") {
        startAgain(session);
    } else if (code == "Escape" || code == "KeyE" || code == "KeyI") {
        session.setMode(code == "KeyI" ? Mode::inspect : Mode::edit);
    } else {
        return false;
    }
    return true;
}

bool Play::drawPieces(const Session& session, const BoardFrame& frame, Scene& scene) const {
    if (!isPlaying(session)) return false;
    const Position& now = attempt_.now();
    if (attempt_.used() > 0) addRings(scene, frame, startOf(session.board()), 0.6F);
    if (animation_.progress < 1) {
        addPose(scene, frame,
                poseOf(session.puzzle(), animation_.from, animation_.direction, animation_.progress));
        return true;
    }
    if (attempt_.used() > 0)
        addTracks(scene, frame, attempt_.positions()[attempt_.used() - 1].state, {&now.by, 1}, 0.6F);
    const Pose pose = poseOf(session.board(), now.state);
    if (const auto direction = hint()) addHint(scene, frame, pose, *direction);
    addPose(scene, frame, pose);
    return true;
}

void Play::report(const Session& session, Json& state) const {
    if (!isPlaying(session)) {
        state.set("play", {});
        return;
    }
    std::string moves;
    for (const Position& position : attempt_.positions().subspan(1)) moves += letterOf(position.by);
    const auto direction = hint();
    state.set("play", Json::object()
                          .set("moves", moves)
                          .set("optimum", optimumOf(session))
                          .set("standing", nameOf(standingOf(session)))
                          .set("moving", animation_.progress < 1)
                          .set("hint", direction ? Json(toText(Path{*direction})) : Json()));
}

std::string Play::announce(const Session& session) const {
    if (!isPlaying(session)) return {};
    const Summary notice = playNotice(session);
    return playHeading(session).headline + ". " + notice.headline + ". " + notice.detail;
}

}  // namespace lockstep::app
