#include "ui/widgets/panel.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

UiTraits withPanelTraits(UiTraits traits, const PanelStyle& panel) {
    traits.holdsWidgets = traits.shrinks = traits.growsDown = true;
    traits.mirrors = panel.mirror;
    return traits;
}

} // namespace

PanelElement::PanelElement(const PanelStyle& panel, UiTraits traits)
    : UiElement(withPanelTraits(traits, panel)), panel_(panel) {}

void PanelElement::create() {
    // Listening keeps pointer events from what is behind the card.
    if (panel_.filled) widget().onPointer([](const PointerEvent&) {});
}

Vec2 PanelElement::measure(float width) {
    return flow(slots(), {std::max(1.0F, width - border().x), 0}) + border();
}

void PanelElement::arrange() {
    const Vec2 room = size() - border();
    const Vec2 needed = flow(slots(), {std::max(1.0F, room.x), std::max(1.0F, room.y)});
    setContentHeight(needed.y + border().y, panel_.padding > 0 ? 0 : focusRingRoom);
}

void PanelElement::paint(const UiPainter& painter) const {
    if (panel_.filled) painter.panel(area(), cornerRadius(), traits().modal);
    painter.scrollBar(panel_.padding);
}

float PanelElement::cornerRadius() const {
    const float inner = theme().cornerRadius;
    return inner > 0 ? inner + std::min(panel_.padding, 10.0F) : 0;
}

void PanelElement::placeMember(UiElement& member, const Rect& area) const {
    member.place(mirrored(area.moved({panel_.padding, panel_.padding})));
}

std::span<PanelElement::Slot> PanelElement::slots() {
    slots_.clear();
    for (UiElement* member : members()) {
        if (member->takesRoom()) slots_.push_back({member, 0});
    }
    return slots_;
}

float PanelElement::totalLength(std::span<const Slot> slots) const {
    float total = -panel_.gap;
    for (const Slot& slot : slots) total += slot.length + panel_.gap;
    return std::max(0.0F, total);
}

float PanelElement::share(std::span<Slot> slots, float spare, bool alongRow) {
    float count = 0;
    float total = 0;
    float longest = 0;
    float slack = 0;
    const auto slackOf = [alongRow](const Slot& slot) {
        return alongRow && !slot.member->traits().shrinks ? 0 : std::max(0.0F, slot.length - leastLength);
    };
    for (const Slot& slot : slots) {
        if (!slot.member->style().grow) continue;
        count += 1;
        total += slot.length;
        longest = std::max(longest, slot.length);
        slack += slackOf(slot);
    }
    if (count == 0 || (spare < 0 && slack == 0)) return spare;

    const float taken = std::max(spare, -slack);
    const float equal = (total + spare) / count;
    for (Slot& slot : slots) {
        if (!slot.member->style().grow) continue;
        if (spare < 0) {
            slot.length += taken * slackOf(slot) / slack;
        } else {
            slot.length = alongRow && equal >= longest ? equal : slot.length + spare / count;
        }
    }
    return spare - taken;
}

} // namespace skiff::detail
