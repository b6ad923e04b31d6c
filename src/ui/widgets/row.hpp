#pragma once

#include "ui/widgets/panel.hpp"

namespace skiff::detail {

/// Members side by side, on as many lines as they need.
class RowElement : public PanelElement {
public:
    using PanelElement::PanelElement;

protected:
    Vec2 flow(std::span<Slot> slots, Vec2 room) override;
    /// How many equal columns its members make in `width`; 0 if each has its own width.
    virtual int columnsIn(float /*width*/) { return panel_.columns; }
    /// Whether a member is as tall as its line.
    virtual bool stretches(const UiElement& member) const;

private:
    std::span<Slot> takeLine(std::span<Slot> rest, float width, int columns) const;
    void placeLine(std::span<const Slot> line, const Rect& area) const;
};

} // namespace skiff::detail
