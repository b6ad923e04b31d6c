#pragma once

#include <skiff/platform/access.hpp>
#include <skiff/ui/ui.hpp>
#include <skiff/ui/ui_painter.hpp>
#include <skiff/ui/ui_text.hpp>

#include <span>
#include <string>
#include <string_view>

namespace skiff {

/// How a kind of widget takes part in input and layout. With none set, it is only looked at.
struct UiTraits {
    /// Pointers, Tab, arrows and gamepads reach it. Screen readers take it and its members as one.
    bool focusable = false;
    /// A tap gives it the keyboard even in a game, where a tap on a button does not.
    bool takesKeys = false;
    /// An on-screen control: it gets every finger but never the focus, and toasts keep out of its way.
    bool gameControl = false;
    /// With `hideText`, its text appears once the mouse or the focus has rested on it.
    bool tooltip = false;

    /// Other widgets can be made in it. While it has none, and no size or growth, it takes no room.
    bool holdsWidgets = false;
    /// It has a `content` group, as one that holds widgets does.
    bool hasContent = false;
    /// If it grows, a row that is too narrow squeezes it before wrapping.
    bool shrinks = false;
    /// If it grows and has no fixed height, it is as tall as its row.
    bool growsDown = false;
    /// With `hideText`, it is only `Theme::targetSize` wide in a column.
    bool square = false;
    /// It swaps left and right in a right-to-left language.
    bool mirrors = true;

    /// In no panel: it is placed before the others, so that it can take its room from the free area.
    bool docks = false;
    /// In no panel: it takes all keys, and the screen reader, for as long as it shows.
    bool modal = false;
    /// `Ui::rebuild` leaves it alone.
    bool transient = false;
};

/// What a screen reader is told about a widget. It comes filled in, for `UiElement::describe` to change.
struct AccessInfo {
    AccessRole role = AccessRole::Label;
    /// The widget's name and text. One whose label is empty is passed over.
    std::string label;
    /// A text field's contents, or a slider's value in words.
    std::string text;
    /// From 0 to 1 for a slider or progress bar; 1 for a switch or radio that is on.
    float value = 0;
    /// In screen units.
    Rect area;
    bool focused = false;
};

/// A row, cell or item inside a widget, which a screen reader can visit.
struct AccessPart {
    static constexpr int maxId = 16383;

    /// From 1 to `maxId`; it stays the same for as long as the part is shown.
    int id = 1;
    /// A part that was given before this one, or 0 for the widget.
    int parent = 0;
    AccessRole role = AccessRole::Button;
    std::string_view label;
    /// In screen units.
    Rect area;
    /// The widget's cursor is here.
    bool current = false;
};

/// One kind of widget. Derive from it, override what the kind needs, and make one with `Panel::make` or
/// `Ui::make`. Every built-in widget is written this way.
///
/// Lengths are in screen units, from the widget's top-left corner. An element outlives its widget until the
/// next tick, so a handler may destroy the widget that called it.
class UiElement {
public:
    /// The element has no widget yet: leave all that needs one to `create`.
    explicit UiElement(const UiTraits& traits = {}) : traits_(traits) {}
    UiElement(const UiElement&) = delete;
    UiElement& operator=(const UiElement&) = delete;
    virtual ~UiElement() = default;

    /// \name Life
    /// @{
    virtual void create() {}
    /// Makes the nodes that it cannot do without. It is called before `create`, and after `Group::clear`.
    virtual void addNodes() {}
    /// In each tick, before the scene's `update`.
    virtual void poll() {}
    /// In each tick, after layout. Multiply steps by `speed`, which is huge if the player wants no motion.
    virtual void animate(float /*speed*/) {}
    /// Its widget has been destroyed, and its scene goes on.
    virtual void onDestroy() {}
    /// @}

    /// \name Layout and painting
    /// The first three may run many times in a tick, and must make and destroy no widgets.
    /// @{

    /// The size that it needs if it may be `width` wide.
    virtual Vec2 measure(float /*width*/) { return {}; }
    /// Lays out its inside, now that it has its `size`.
    virtual void arrange() {}
    /// For a widget in no panel: calls `place` or `placeWithin`. One that docks shrinks `freeArea`.
    virtual void placeOnScreen(Rect& freeArea) { placeWithin(freeArea, {0.5F, 0.5F}); }
    /// After each check of the layout, which is at least once a tick, when sizes and scrolling are settled.
    virtual void afterLayout() {}
    /// Draws it, behind its icon, texts and members. It must change nothing.
    virtual void paint(const UiPainter& /*painter*/) const {}
    virtual UiTextStyle titleStyle() const;
    virtual float iconHeight() const;
    /// @}

    /// \name Input
    /// None of it reaches a disabled widget, but for the end of a press.
    /// @{

    /// A tap, Enter, Space, South or a screen reader's click.
    virtual void onActivate() {}
    /// Left, Right or a screen reader asks for more or less. Returns whether the widget has such a value.
    virtual bool onAdjust(int /*steps*/) { return false; }
    /// An arrow or a stick; positive x is the way that the language reads. False moves the focus on.
    virtual bool onMove(Vec2i way) { return way.x != 0 && onAdjust(way.x); }
    /// Page Down (1) or Page Up (-1). False scrolls the panel.
    virtual bool onPage(int /*pages*/) { return false; }
    /// Each key or gamepad press while it has the focus, before all else. Returns whether it acted on it.
    virtual bool onKey(const Press& /*press*/) { return false; }
    /// Each event of the mouse and of every finger.
    virtual void onPointer(const PointerEvent& /*event*/) {}
    /// A tap or left click. By default a focusable widget takes the focus and is activated.
    virtual void onTap(const PointerEvent& event);
    /// A press has begun to move. True keeps it `held`; false leaves it to the panel, to scroll.
    virtual bool takesDrag(const Gesture& /*start*/) { return false; }
    /// It has lost the focus.
    virtual void onBlur() {}
    /// For a modal widget: Escape, East or Start.
    virtual void onDismiss() {}
    /// The text that the player can type into it, if there is one.
    virtual UiTextInput* textInput() { return nullptr; }
    /// The player has changed that text.
    virtual void onEdit() {}
    /// The part that is scrolled into view when it has the focus.
    virtual Rect focusArea() const { return area(); }
    /// The widget in it that the focus prefers when it comes from outside.
    virtual UiElement* preferredFocus() const { return nullptr; }
    /// @}

    /// \name Screen readers
    /// @{
    virtual void describe(AccessInfo& /*info*/) const {}
    virtual void describeParts(const Function<void(const AccessPart&)>& /*add*/) {}
    /// A screen reader acts on a part. Returns whether to pass the action on to the widget as a whole.
    virtual bool onPartAction(int /*part*/, AccessAction /*action*/) { return false; }
    /// @}

    const UiTraits& traits() const { return traits_; }
    Widget widget() const;
    Ui& ui() const;
    Stage& stage() const;
    const Theme& theme() const;
    const WidgetStyle& style() const;
    /// The style's colour or the theme's accent, dimmed if it is not `usable`.
    Color accent() const;

    Vec2 size() const;
    Rect area() const { return Rect::at({}, size()); }
    Rect toScreen(const Rect& local) const;
    /// The screen units in a point, which is about the same size on every device.
    float unitsPerPoint() const;
    bool rightToLeft() const;
    /// Where `fromStart`, which is measured from the side that the language starts on, really is.
    Rect mirrored(Rect fromStart) const;

    /// True unless it or a panel around it is disabled.
    bool usable() const;
    /// True while a pointer is down on it.
    bool held() const;
    /// These ease from 0 to 1 as it is pressed, and as the mouse comes over it.
    float press() const;
    float hover() const;
    /// True while the player types into its `textInput`.
    bool editing() const;

    /// How far its content is scrolled, and how far it can be.
    float scroll() const;
    float overflow() const;

    /// \name For the widget that holds it
    /// @{

    /// False if it is hidden or empty.
    bool takesRoom() const;
    /// What it measures, or the size that its style fixes, in whole units.
    Vec2 preferredSize(float width);
    /// Gives it an area in its holder's content, and has it `arrange` itself.
    void place(const Rect& area);
    /// @}

protected:
    /// Call these when what it measures or arranges, what it describes, or only where that is has changed.
    /// Painting needs no call.
    void invalidateLayout();
    void invalidateDescription();
    void invalidateAccessArea();

    /// Its title is its icon and its text, side by side. The text wraps to fit `width`.
    Vec2 measureTitle(float width);
    /// Puts the title in `fromStart`, at the start (0), in the middle (0.5) or at the end (1).
    void placeTitle(const Rect& fromStart, float align = 0);
    /// Moves the title from its place, with no new layout.
    void offsetTitle(Vec2 offset);
    /// The height of the edge under a button's face, and how far a press has sunk that face now.
    float buttonLip() const;
    float pressOffset() const;

    std::span<UiElement* const> members() const;
    /// The group that scrolls, for a kind that has one. Clip or move it through its parent.
    Group content() const;
    /// The margin that content needs for the focus rings of what lies at its edge.
    static constexpr float focusRingRoom = 6;
    /// Makes content that is taller than the widget scroll. It shows for `margin` around the widget.
    void setContentHeight(float height, float margin);
    /// Scrolls its `focusArea` into view at the next layout.
    void revealFocusArea();
    /// Places it at `anchor` of `room`, from {0, 0} (top, start) to {1, 1}.
    void placeWithin(const Rect& room, Vec2 anchor, float maxWidth = 1e6F);

    /// Calls `onActivate`, unless the widget is disabled or its scene is leaving.
    void activate();
    /// Shows a press, however it was made, and emits `Ui::cued`.
    void showPress(UiCue cue = UiCue::Press);
    /// Takes the focus as a tap should: only in a menu, or if it `takesKeys`.
    void focusByTap();
    /// For an on-screen control, which says itself when it is `held`.
    void setHeld(bool held);
    /// True while it shows and is usable, and no dialog or other scene is over it.
    bool reachable() const;
    /// Opens the host's editor on its `textInput`, with the caret at the end.
    void beginEditing();
    /// True in `create` if it takes the place of a widget that `Ui::rebuild` has destroyed.
    bool rebuilt() const;

private:
    friend struct detail::WidgetRecord;
    detail::WidgetRecord& record() const;

    UiTraits traits_;
    detail::WidgetRecord* record_ = nullptr;
};

} // namespace skiff
