#include "app/geometry.hpp"

namespace lockstep::app {

Rect Rect::inset(float sides, float ends) const {
    return {x + sides, y + ends, std::max(0.F, width - 2 * sides), std::max(0.F, height - 2 * ends)};
}

Rect Rect::centred(float newWidth, float newHeight) const {
    return {std::round(x + (width - newWidth) / 2), std::round(y + (height - newHeight) / 2), newWidth,
            newHeight};
}

Rect Rect::clippedTo(const Rect& clip) const {
    const float left = std::max(x, clip.x);
    const float top = std::max(y, clip.y);
    return {left, top, std::max(0.F, std::min(right(), clip.right()) - left),
            std::max(0.F, std::min(bottom(), clip.bottom()) - top)};
}

Rect Rect::column(int index, int count, float gap) const {
    const float pitch = (width + gap) / static_cast<float>(count);
    return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
}

Rect Rect::takeLeft(float size, float gap) {
    const Rect strip{x, y, std::min(size, width), height};
    const float taken = std::min(size + gap, width);
    x += taken;
    width -= taken;
    return strip;
}

Rect Rect::takeRight(float size, float gap) {
    const Rect strip{right() - std::min(size, width), y, std::min(size, width), height};
    width -= std::min(size + gap, width);
    return strip;
}

Rect Rect::takeTop(float size, float gap) {
    const Rect strip{x, y, width, std::min(size, height)};
    const float taken = std::min(size + gap, height);
    y += taken;
    height -= taken;
    return strip;
}

Rect Rect::takeBottom(float size, float gap) {
    const Rect strip{x, bottom() - std::min(size, height), width, std::min(size, height)};
    height -= std::min(size + gap, height);
    return strip;
}

}  // namespace lockstep::app
