#include "sokoban/scenes/board/backdrop.hpp"

#include "kit/palette.hpp"
#include "kit/screen.hpp"
#include "sokoban/scenes/board/art.hpp"

#include <algorithm>

namespace sokoban {

void addBackdrop(kit::Screen& screen, int scheme, Lamps lamps) {
    const auto frame = [&screen](const char* name) { return screen.assets().frame(atlas, name); };
    const std::array racks = {frame("backdrop/rack-0"), frame("backdrop/rack-1")};
    const auto paint = [&screen, scheme, lamps, racks, lamp = frame("backdrop/lamp"),
                        beam = frame("backdrop/beam")](const skiff::Painter& painter) {
        const Vec2 size = screen.size();
        const bool dark = screen.dark();
        const skiff::Color shade = colorSchemeOf(scheme, false).wall.withAlpha(dark ? 0.09F : 0.2F);
        const float scale = std::clamp(size.y / 760, 0.75F, 1.25F);
        // Both rows are laid out from the middle, so that they are even at any width.
        const Vec2 rack = racks[0].size() * scale;
        const int pairs = static_cast<int>(size.x / 2 / rack.x) + 1;
        for (int i = -pairs; i < pairs; ++i) {
            const Vec2 corner{size.x / 2 + static_cast<float>(i) * (rack.x + 8) + 4, size.y - rack.y};
            painter.image(racks[static_cast<std::size_t>(i + pairs) % 2], Rect::at(corner, rack), shade);
        }
        if (lamps == Lamps::Off || size.y < 600) return;
        const int count = std::max(static_cast<int>(size.x / 400), 1);
        for (int i = 0; i < count; ++i) {
            const float x = size.x * (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
            painter.image(beam, {x - 210, 116, 420, 440}, kit::gold.withAlpha(dark ? 0.13F : 0.2F));
            painter.image(lamp, {x - 24, 64, 48, 64}, shade.withAlpha(dark ? 0.25F : 0.4F));
        }
    };
    screen.add.to(screen.backdrop()).drawing({}, paint).setDepth(1);
}

} // namespace sokoban
