#include "kit/board.hpp"

#include <algorithm>

namespace kit {

using namespace skiff;

void addVeil(Screen& screen, PanZoom view) {
    screen.add.to(screen.hud()).drawing({}, [&screen, view](const Painter& painter) {
        if (view.showsAll()) return;
        const Rect free = view.area();
        const Vec2 size = screen.size();
        for (const Rect& bar :
             {Rect{0, 0, size.x, free.y}, Rect{0, free.bottom(), size.x, size.y - free.bottom()},
              Rect{0, free.y, free.x, free.height},
              Rect{free.right(), free.y, size.x - free.right(), free.height}}) {
            const Rect under = intersection(bar, view.toScreen(view.bounds()));
            if (under.empty()) continue;
            const float opacity = std::min({under.width / 16, under.height / 16, 0.92F});
            painter.rectangle(bar, {.fill = screen.theme().surface.withAlpha(opacity)});
        }
    });
}

PanZoomKeys boardKeys(const Screen& screen, std::string_view zoomIn, std::string_view zoomOut,
                      bool stickPans) {
    const auto controlsOf = [&screen](std::string_view action) {
        const auto controls = screen.input().bindings(action);
        return std::vector<Control>(controls.begin(), controls.end());
    };
    if (!stickPans) return {{}, {}, {}, {}, controlsOf(zoomIn), controlsOf(zoomOut), {Pad::RightStickPress}};
    return {{Pad::RightStickLeft}, {Pad::RightStickRight}, {Pad::RightStickUp},   {Pad::RightStickDown},
            controlsOf(zoomIn),    controlsOf(zoomOut),    {Pad::RightStickPress}};
}

} // namespace kit
