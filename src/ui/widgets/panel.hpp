#pragma once

#include <skiff/ui/element.hpp>

#include <span>
#include <vector>

namespace skiff::detail {

/// What rows and columns share: padding, the card behind them, scrolling, and sharing out room.
class PanelElement : public UiElement {
public:
    explicit PanelElement(const PanelStyle& panel, UiTraits traits = {});

    /// The part of a panel's style that every widget has.
    static WidgetStyle widgetStyle(const PanelStyle& panel) {
        return {.grow = panel.grow, .size = panel.size};
    }

    void create() override;
    Vec2 measure(float width) override;
    void arrange() override;
    void placeOnScreen(Rect& freeArea) override { placeWithin(freeArea, panel_.anchor); }
    void paint(const UiPainter& painter) const override;

protected:
    /// A member that takes room, and the length that it gets along the panel.
    struct Slot {
        UiElement* member;
        float length;
    };

    /// A growing member is squeezed no further than this; then its row wraps or its column scrolls.
    static constexpr float leastLength = 64;

    /// Returns the size that the members need. With a positive `room.y` it also places them.
    virtual Vec2 flow(std::span<Slot> slots, Vec2 room) = 0;
    /// The room that is not for members.
    virtual Vec2 border() const { return Vec2{panel_.padding, panel_.padding} * 2; }

    float cornerRadius() const;
    /// `area` is from the start side, inside the padding.
    void placeMember(UiElement& member, const Rect& area) const;
    float totalLength(std::span<const Slot> slots) const;
    /// Shares `spare` among the growing members, and returns what is left. Along a row they end up equally
    /// long where each has room for that. A shortage is shared in proportion to what each can give.
    static float share(std::span<Slot> slots, float spare, bool alongRow);

    PanelStyle panel_;

private:
    std::span<Slot> slots();

    std::vector<Slot> slots_;
};

} // namespace skiff::detail
