#pragma once

#include "ui/widgets/panel.hpp"

namespace skiff::detail {

/// Members one under another.
class ColumnElement : public PanelElement {
public:
    using PanelElement::PanelElement;

protected:
    Vec2 flow(std::span<Slot> slots, Vec2 room) override;
};

} // namespace skiff::detail
