#pragma once

#include <skiff/ui/element.hpp>

#include <memory>
#include <string>
#include <vector>

namespace skiff::detail {

/// How far a widget's content is scrolled, can be scrolled, and glides in a tick.
struct Scrolling {
    float offset = 0;
    float overflow = 0;
    float velocity = 0;
    bool listening = false;
    /// Its focus area is to be brought into view at the next layout.
    bool revealing = false;
};

/// What pointers are doing to a widget.
struct PointerState {
    bool held = false;
    bool hovered = false;
    /// The widget took this press's drag for itself.
    bool dragging = false;
    /// This press only stopped a glide.
    bool ignoresTap = false;
    /// These ease from 0 to 1, for drawing.
    float press = 0;
    float hover = 0;
};

/// What every widget has, whatever its kind. It outlives its node until the next tick, so that handlers may
/// destroy it.
struct WidgetRecord {
    WidgetRecord(UiState& ui, std::unique_ptr<UiElement> kind, WidgetRecord* parent);

    static WidgetRecord& of(const UiElement& element) { return element.record(); }
    static bool attached(const UiElement& element) { return element.record_ != nullptr; }

    Widget handle();
    /// Makes the nodes that it paints and holds things with, if they are missing, as after `Group::clear`.
    void ensureNodes();
    void remeasureTitle() { title.measuredVersion_ = -1; }

    const UiTraits& traits() const { return element->traits(); }
    /// Alive, and not hidden by itself or a panel.
    bool showing() const { return node.visible() && (parent == nullptr || parent->showing()); }
    bool usable() const { return enabled && (parent == nullptr || parent->usable()); }
    bool focusable() const { return traits().focusable && showing(); }
    /// Everything is within a null `outer`.
    bool within(const WidgetRecord* outer) const {
        return outer == nullptr || outer == this || (parent != nullptr && parent->within(outer));
    }
    Rect screenArea() const { return element->toScreen(element->area()); }

    UiState& ui;
    std::unique_ptr<UiElement> element;
    WidgetRecord* parent;
    std::vector<UiElement*> members;
    /// Names it in the accessible mirror, and passes to its replacement in a rebuild.
    int id = 0;
    bool madeInRebuild = false;
    /// For a modal widget: the id of the one that had the focus before it.
    int returnFocus = 0;

    Group node;
    Node drawing;
    Group content;

    WidgetStyle style;
    std::string name;
    UiText title;
    /// Counts the changes after which all its texts must be measured again.
    int textVersion = 0;
    Rect iconArea;
    Vec2 titleOffset;

    bool enabled = true;
    bool takesRoom = true;
    bool rightToLeft = false;
    Vec2 size;
    Scrolling scrolling;
    PointerState pointer;
};

} // namespace skiff::detail
