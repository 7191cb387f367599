#include "ui/watch/watch.hpp"

#include "app/scene/figures.hpp"
#include "app/watch/watching.hpp"
#include "text/watch_board.hpp"
#include "ui/kit/paint.hpp"
#include "ui/kit/pointer.hpp"
#include "ui/layout.hpp"
#include "ui/panels.hpp"

namespace lockstep::ui {
namespace {

namespace words = text::watch_board;

void drawLegend(Frame& frame, Rect area) {
    const World& world = frame.session.world();
    if (world.starts().empty()) return;
    const Look look = world.figure(world.starts()[0], 0).look;
    const Type type{12, frame.palette.muted};
    app::Scene swatches(frame.session.stage(), frame.palette);
    const auto entry = [&](const Phrase& phrase, float width = 14) {
        const std::string text = frame.say(phrase);
        label(area.takeRight(textWidth(text, type) + 1, 3), text, type);
        return area.takeRight(width, 8);
    };
    const auto& palette = frame.palette;
    if (world.figureCount() > 1) {
        fill(entry(words::reached).centred(12, 12), app::mix(palette.floor, palette.of(look), 0.35F), 2);
    } else {
        Rect depths = entry(words::reached, 26).centred(24, 12);
        for (const Color wash : {palette.lastDepth, palette.middleDepth, palette.firstDepth})
            fill(depths.takeRight(8, 0), app::mix(palette.floor, wash, 0.5F), 0);
    }
    addLook(swatches, entry(words::waiting).centre(), 3.5F, look, 0.85F);
    addLook(swatches, entry(words::expanding).centre(), 6.5F, look);
    paint(frame, std::move(swatches));
}

void drawPicture(Frame& frame, Rect area, std::size_t index) {
    const auto& watching = frame.session.feature<app::Watching>();
    const bool compares = watching.pictures().size() > 1;
    const Color tone = !compares ? frame.palette.text : index == 0 ? frame.palette.bad : frame.palette.good;
    card(frame, area);
    if (compares) outline(area, app::faded(tone, 0.55F), 12, 1.5F);
    mark(frame, index == 0 ? "watch:program" : "watch:rules", area);
    area = area.inset(frame.compact ? 8 : 14, frame.compact ? 4 : 8);
    const Rect heading = area.takeTop(frame.compact ? 24 : 28);
    if (compares || area.width > 420)
        label(heading, frame.say(index == 0 ? words::yours : words::rules),
              {frame.compact ? 14.F : 16.F, tone, Face::bold});
    if (!compares) drawLegend(frame, heading);

    // A figure that a program puts beyond the edge needs room there.
    const Drawing& board = frame.session.drawing();
    const float cell =
        std::min({app::fitBoard(board, area).cell, area.width / static_cast<float>(board.columns() + 2),
                  area.height / static_cast<float>(board.rows() + 2)});
    const float margin = board.isWalledAllRound() ? 4 : cell;
    const Clip clip(area);
    app::Scene scene(frame.session.stage(), frame.palette);
    watching.draw(frame.session, watching.pictures()[index], app::fitBoard(board, area.inset(margin)), scene);
    paint(frame, std::move(scene));
}

}  // namespace

bool drawWatching(Frame& frame) {
    const std::size_t count = frame.session.feature<app::Watching>().pictures().size();
    if (count == 0) return false;
    const float gap = frame.compact ? kCompactGap : kGap;
    const Rect area = frame.screen.inset(gap);
    for (std::size_t index = 0; index < count; ++index)
        drawPicture(frame, area.column(static_cast<int>(index), static_cast<int>(count), gap), index);
    return true;
}

}  // namespace lockstep::ui
