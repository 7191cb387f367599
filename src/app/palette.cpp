#include "app/palette.hpp"

#include <algorithm>
#include <cmath>

namespace lockstep::app {
namespace {

constexpr Palette kDark{.page = rgb(0x0e1218),
                        .card = rgb(0x171d27),
                        .well = rgb(0x10151d),
                        .raised = rgb(0x28313f),
                        .hover = rgb(0x343f51),
                        .line = rgb(0x262f3d),
                        .text = rgb(0xe9edf4),
                        .muted = rgb(0x97a3b8),
                        .faint = rgb(0x5c6980),
                        .accent = rgb(0xffc24b),
                        .accentFill = rgb(0xffc24b),
                        .good = rgb(0x4fd8a2),
                        .goodFill = rgb(0x4fd8a2),
                        .bad = rgb(0xff7a6e),
                        .onFill = rgb(0x11161e),
                        .wall = rgb(0x46546c),
                        .floor = rgb(0x1a212c),
                        .hole = rgb(0x05070a),
                        .bar = rgb(0x5d6d89),
                        .red = rgb(0xff6a5e),
                        .blue = rgb(0x4da3ff),
                        .coin = rgb(0xf5cf5b),
                        .player = rgb(0xb695ff)};

constexpr Palette kLight{.page = rgb(0xe9edf3),
                         .card = rgb(0xffffff),
                         .well = rgb(0xf0f3f8),
                         .raised = rgb(0xe3e8f0),
                         .hover = rgb(0xd3dae6),
                         .line = rgb(0xdde3ec),
                         .text = rgb(0x182130),
                         .muted = rgb(0x556278),
                         .faint = rgb(0x98a3b5),
                         .accent = rgb(0xa85f00),
                         .accentFill = rgb(0xffb524),
                         .good = rgb(0x077d54),
                         .goodFill = rgb(0x3fd29a),
                         .bad = rgb(0xcc3326),
                         .onFill = rgb(0x11161e),
                         .wall = rgb(0x7f8da6),
                         .floor = rgb(0xf7f9fc),
                         .hole = rgb(0x141a24),
                         .bar = rgb(0x8c9ab3),
                         .red = rgb(0xf5564a),
                         .blue = rgb(0x3592f7),
                         .coin = rgb(0xe5a912),
                         .player = rgb(0x9d74f7)};

Color channel(float value) {
    return static_cast<Color>(std::lround(std::clamp(value, 0.F, 255.F)));
}

}  // namespace

Color faded(Color color, float opacity) {
    return (color & 0xFFFFFFU) | channel(static_cast<float>(color >> 24) * opacity) << 24;
}

Color mix(Color from, Color to, float share) {
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const auto first = static_cast<float>(from >> shift & 0xFFU);
        const auto second = static_cast<float>(to >> shift & 0xFFU);
        mixed |= channel(first + (second - first) * share) << shift;
    }
    return mixed;
}

Color Palette::of(PieceKind kind) const {
    return std::array{red, blue, coin, player}[static_cast<std::size_t>(kind)];
}

Color Palette::of(Outcome outcome) const {
    return std::array{accent, muted, muted, bad, good}[static_cast<std::size_t>(outcome)];
}

const Palette& paletteOf(Theme theme) {
    return theme == Theme::dark ? kDark : kLight;
}

}  // namespace lockstep::app
