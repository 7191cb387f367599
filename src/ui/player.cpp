#include "ui/player.hpp"

#include "app/exchange/embedding.hpp"
#include "app/summary.hpp"
#include "ui/kit/paint.hpp"
#include "ui/layout.hpp"
#include "ui/panels.hpp"

namespace lockstep::ui {
namespace {

constexpr float kRow = 44;
/// web/exchange.css puts the link to the full page in the top right corner.
constexpr float kLinkWidth = 112;

void drawHeading(Frame& frame, Rect area) {
    if (frame.session.search() == nullptr) return;
    const app::Summary summary = app::depthSummary(frame.session);
    area.takeLeft(8);
    area.takeRight(kLinkWidth);
    area = area.centred(area.width, 38);
    label(area.takeTop(21), summary.headline,
          {15, summary.tone == app::Tone::good ? frame.palette.good : frame.palette.accent, Face::bold});
    label(area, summary.detail, {12, frame.palette.muted});
}

void drawBoardPanel(Frame& frame, const Rect& area) {
    card(frame, area);
    drawBoard(frame, area.inset(4));
}

}  // namespace

bool drawPlayer(Frame& frame) {
    if (!frame.session.feature<app::Embedding>().active()) return false;
    frame.compact = true;
    Rect area = frame.screen.inset(kCompactGap);
    const bool sideways = area.width > area.height * 1.2F;
    if (sideways) {
        const float side = std::clamp(area.width * 0.5F, std::min(300.F, area.width * 0.7F), 480.F);
        drawBoardPanel(frame, area.takeLeft(std::round(area.width - side) - kCompactGap, kCompactGap));
    }
    drawHeading(frame, area.takeTop(kRow, kCompactGap));
    const bool roomy = area.height >= (sideways ? 180.F : 400.F);
    drawAnswer(frame, area.takeTop(roomy ? 112 : 62, kCompactGap));
    if (!sideways) {
        const float transport = area.height >= 400 ? 116 : 56;
        drawBoardPanel(frame, area.takeTop(area.height - transport - kCompactGap, kCompactGap));
    }
    drawTransport(frame, area);
    return true;
}

}  // namespace lockstep::ui
