#include "kit/palette.hpp"

#include <algorithm>
#include <cmath>

namespace kit {

using namespace skiff;

Theme familyTheme(bool dark, Color accent) {
    Theme theme;
    theme.accent = accent;
    // White text is too faint on the brighter accents.
    theme.onAccent = accent.g > 150 ? ink : colors::white;
    if (dark) return theme;
    theme.surface = rgb(0xf5f7fd);
    theme.raised = colors::white;
    theme.sunken = rgb(0xdce1f2);
    theme.text = ink;
    theme.muted = rgb(0x5a6491);
    theme.focus = ink;
    theme.shade = {27, 33, 64, 140};
    return theme;
}

float interfaceScale(Vec2 window) {
    const float shortSide = std::max(1.0F, std::min(window.x, window.y));
    const float longSide = std::max({1.0F, window.x, window.y});
    const float room = std::min(shortSide / 320, longSide / 480);
    if (room < 1) return room;
    // Quarter steps keep the 8-unit grid on whole points.
    return std::max(1.0F, std::floor(std::min(shortSide / 720, longSide / 1000) * 4) / 4);
}

} // namespace kit
