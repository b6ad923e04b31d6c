#pragma once

#include "ui/state.hpp"

#include <skiff/app/scene.hpp>
#include <skiff/core/strings.hpp>

namespace skiff::test {

/// Finds broken words, clipping and overlap among the widgets of a scene.
class Tidiness {
public:
    static std::vector<std::string> faultsOf(Scene& scene) {
        const Panel probe = scene.use<Ui>().column();
        detail::UiState& ui = detail::WidgetRecord::of(*probe.element()).ui;
        probe.destroy();
        detail::layOut(ui);
        Tidiness check(scene);
        for (const auto& widget : ui.widgets) {
            if (widget->showing() && widget->takesRoom && widget->size.y > 0) check.look(*widget);
        }
        return check.faults_;
    }

private:
    using WidgetRecord = detail::WidgetRecord;

    explicit Tidiness(Scene& scene) : scene_(scene) {}

    static bool holds(const Rect& outer, const Rect& inner) {
        return inner.x > outer.x - 2 && inner.y > outer.y - 2 && inner.right() < outer.right() + 2 &&
               inner.bottom() < outer.bottom() + 2;
    }

    void note(std::string_view what, const WidgetRecord& widget) {
        const Rect area = widget.screenArea();
        faults_.push_back(concat(what, ": ", widget.title.text(), ' ', widget.node.tag(), " at ", area.x, ',',
                                 area.y, ' ', area.width, 'x', area.height));
    }

    void look(const WidgetRecord& widget) {
        const Rect area = widget.screenArea();
        lookAtTexts(widget, widget.node);
        if (widget.traits().docks) lookAtBar(widget);

        Rect room = widget.parent != nullptr ? widget.parent->screenArea() : Rect::at({}, scene_.size());
        if (widget.parent != nullptr && widget.parent->scrolling.overflow > 0)
            room = {room.x, area.y, room.width, area.height};
        if (!holds(room, area)) note("sticks out", widget);
        if (widget.parent == nullptr && widget.scrolling.overflow > 0 && !widget.traits().modal &&
            widget.traits().holdsWidgets)
            note("is cut off", widget);

        if (widget.traits().transient || !widget.members.empty() || widget.title.text().empty()) return;
        Rect seen = area.grown(-1);
        for (const WidgetRecord* around = widget.parent; around != nullptr; around = around->parent)
            seen = intersection(seen, around->screenArea());
        if (seen.empty()) return;
        if (std::ranges::any_of(taken_, [&](const Rect& other) { return overlap(seen, other); }))
            note("overlaps", widget);
        taken_.push_back(seen);
    }

    void lookAtBar(const WidgetRecord& bar) {
        if (bar.size.x < bar.size.y) return;
        float top = -1e9F;
        float bottom = 1e9F;
        for (const UiElement* member : bar.members) {
            if (!member->takesRoom()) continue;
            const Rect area = WidgetRecord::of(*member).screenArea();
            top = std::max(top, area.y);
            bottom = std::min(bottom, area.bottom());
        }
        if (top > bottom + 2) note("a bar wraps", bar);
    }

    /// The texts of the widget itself, and not those of its members.
    void lookAtTexts(const WidgetRecord& widget, Node node) {
        if (!node.visible()) return;
        if (node != widget.content || widget.members.empty())
            node.as<Group>().forEach([&](Node member) { lookAtTexts(widget, member); });
        const Text text = node.as<Text>();
        if (text.text().empty()) return;
        const Rect box = Rect::at(text.parent().toScreen(text.bounds().position()), text.bounds().size());
        if (widget.element->textInput() == nullptr && !holds(widget.screenArea().grown(2), box))
            note(concat("text is clipped: ", text.text()), widget);

        TextStyle style = text.style();
        const float width = std::exchange(style.wrapWidth, 0);
        if (width == 0) return;
        const Text ruler = scene_.add.text({}, {}, style);
        for (const std::string_view line : split(text.text(), '\n')) {
            for (const std::string_view word : split(line, ' ')) {
                ruler.setText(word);
                if (ruler.size().x > width + 0.01F) note(concat("a word breaks: ", word), widget);
            }
        }
        ruler.destroy();
    }

    Scene& scene_;
    std::vector<Rect> taken_;
    std::vector<std::string> faults_;
};

} // namespace skiff::test
