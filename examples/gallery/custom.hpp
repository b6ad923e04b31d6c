#pragma once

#include <skiff/skiff.hpp>
#include <skiff/ui/element.hpp>

#include <algorithm>
#include <array>

namespace gallery {
using namespace skiff;

/// A widget of your own gets layout, focus, keys, gamepads and screen readers as the built-in ones do.
class Rating : public UiElement {
public:
    explicit Rating(int stars) : UiElement({.focusable = true}), stars_(stars) {}

private:
    static constexpr int most = 5;
    static constexpr float pitch = 40;

    Vec2 measure(float width) override {
        const Vec2 title = measureTitle(width - most * pitch);
        return {title.x + most * pitch, std::max(title.y, theme().targetSize)};
    }

    void arrange() override { placeTitle({0, 0, size().x - most * pitch, size().y}); }

    /// Where stars are, counting from 1. In a right-to-left language they run the other way.
    Rect areaOf(int first, int count = 1) const {
        const Vec2 along = toVec2({most + 1 - first, count}) * pitch;
        return mirrored({size().x - along.x, 0, along.y, size().y});
    }

    void paint(const UiPainter& painter) const override {
        for (int star = 1; star <= most; ++star) {
            const float radius = star == stars_ ? 17 + 4 * press() : 17;
            std::array<Vec2, 10> points;
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Vec2 way = direction(36_deg * static_cast<float>(i) - 90_deg);
                points[i] = areaOf(star).center() + way * (i % 2 == 0 ? radius : radius / 2);
            }
            painter.polygon(points, {.fill = star <= stars_ ? accent() : theme().raised});
        }
        painter.focusRing(areaOf(1, most), theme().cornerRadius);
    }

    void onTap(const PointerEvent& event) override {
        focusByTap();
        for (int star = 1; star <= most; ++star) {
            if (areaOf(star).contains(event.position)) onAdjust(star - stars_);
        }
    }

    bool onAdjust(int steps) override {
        stars_ = std::clamp(stars_ + steps, 1, most);
        showPress(UiCue::Change);
        invalidateDescription();
        return true;
    }

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::Slider;
        info.text = concat(stars_, " of ", most);
        info.value = static_cast<float>(stars_) / most;
    }

    int stars_;
};

class Custom : public Scene {
    void create() override {
        const Panel menu = use<Ui>().column({.filled = true, .padding = 20, .size = {380, 0}});
        menu.label("How was the voyage?", {.look = Look::Heading});
        menu.make<Rating>("Crew", {.color = rgb(0xffc53d)}, 4);
        menu.make<Rating>("Weather", {.color = rgb(0x22c1e6)}, 3);
        menu.make<Rating>("Biscuits", {.color = rgb(0xf2547d)}, 1);
        menu.button("Send", [this] { use<Ui>().toast("Thank you"); }, {.look = Look::Primary});
        menu.focus();
    }
};

} // namespace gallery
