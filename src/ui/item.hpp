#pragma once

#include <skiff/core/function.hpp>
#include <skiff/ui/ui.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace skiff::detail {

/// The kinds from `Button` on can take the focus.
enum class UiKind : std::uint8_t {
    // clang-format off
    Row, Column, Spacer, Label, Picture, Progress, Board, Hold,
    Button, Toggle, Radio, Slider, Field, Binder, List,
    // clang-format on
};

/// Who places an item. The first four match `Edge`.
enum class UiPlace : std::uint8_t { Top, Bottom, Start, End, Free, Dialog, Toast, Tooltip, Inside, Nowhere };

/// A text node with the sizes that layout has measured for it.
struct UiText {
    Text node;
    /// On one line; negative until measured.
    Vec2 natural{-1, 0};
    /// Where layout put it, before a press moves it.
    Vec2 position;
};

/// All that is known about one widget. It outlives its node until the next tick, so handlers may destroy it.
struct UiItem {
    UiState& ui;
    UiKind kind;
    UiPlace place = UiPlace::Inside;
    /// Names it in the accessible mirror.
    int id = 0;
    /// Made by `Ui::rebuild`.
    bool built = false;
    UiItem* parent = nullptr;
    std::vector<UiItem*> members;

    Group node;
    Node face;
    /// Holds what scrolls: a panel's members, a list's cells or a field's text.
    Group content;
    /// The text, and the value beside it.
    UiText caption;
    UiText reading;
    Shape shade;

    WidgetStyle style;
    PanelStyle panel;
    std::string text;
    std::string name;
    /// A field's text, a slider's value in words, or a binder's controls.
    std::string entry;
    std::string action;
    SliderRange range;
    bool enabled = true;
    bool visible = true;
    /// A column that is a `Choice`, and the row inside it.
    bool choice = false;
    bool track = false;
    bool numeric = false;
    int maxLength = 0;
    /// What a secret field really holds. A replay does not know it, so only painting may depend on it.
    std::optional<std::string> secret;

    Function<void()> onPress;
    Function<void()> onDismiss;
    Function<void(bool)> onToggle;
    Function<void(int)> onChoose;
    Function<void(float)> onSlide;
    Function<void(std::string_view)> onEdit;
    Function<void(Control)> onBind;
    Function<void(const Painter&, const Rect&)> paint;
    ListItems list;
    BoardCells board;

    /// Layout's results, in the item's own coordinates.
    Vec2 size;
    Rect iconArea;
    /// A toggle's switch, a slider's track, a field's box or a binder's key cap. For a board, its screen
    /// area.
    Rect part;
    bool rightToLeft = false;
    /// Layout's scratch value: the length that it gets along its panel.
    float length = 0;
    /// A plate never narrows, so that a changing number does not shake its neighbours.
    float widest = 0;
    /// Where a dialog or toast ends up after its entrance.
    float restingY = 0;

    /// How far it is scrolled, can be scrolled, and glides in a tick.
    float scroll = 0;
    float overflow = 0;
    float velocity = 0;
    bool listensForScrolling = false;

    /// The cells of a list or board that are described, and their descriptions row by row.
    Vec2i windowStart;
    Vec2i windowSize;
    std::vector<std::string> labels;
    bool labelsStale = true;
    /// How many of them are still to be described anew, in a circle from after `nextLabel`.
    int labelsLeft = 0;
    int nextLabel = 0;
    Vec2i cursor;
    bool revealCursor = false;
    /// The list item under the pointer.
    int pointed = -1;

    bool held = false;
    bool hovered = false;
    bool sliding = false;
    bool ignoresTap = false;
    /// These ease from 0 to 1 for drawing. `shown` is a toggle's knob, or the entrance of a dialog or toast.
    float press = 0;
    float hover = 0;
    float shown = 0;
    /// What a toast has left.
    int ticksLeft = 0;
    /// The id of the widget that had the focus when this dialog opened.
    int returnFocus = 0;

    bool isPanel() const { return kind == UiKind::Row || kind == UiKind::Column; }
    bool isCard() const { return isPanel() && onPress; }
    /// Alive, and not hidden by itself or a panel.
    bool showing() const { return node.visible() && (parent == nullptr || parent->showing()); }
    bool usable() const { return enabled && (parent == nullptr || parent->usable()); }
    bool focusable() const { return (kind >= UiKind::Button || isCard()) && showing(); }
    bool within(const UiItem* outer) const {
        return outer == nullptr || outer == this || (parent != nullptr && parent->within(outer));
    }
    /// A toggle that is on, or the selected option of a choice.
    bool on() const;
    /// How full a slider or progress bar is, from 0 to 1.
    float share() const;
    Rect toScreen(const Rect& local) const { return local.moved(node.toScreen({})); }
    Rect screenArea() const { return toScreen(Rect::at({}, size)); }
    /// `area`, given from the start side, in the item's coordinates.
    Rect mirrored(Rect area) const {
        if (rightToLeft) area.x = size.x - area.right();
        return area;
    }
};

/// The thickness of the edge under a button, which a press takes away.
inline constexpr float uiLip = 3;
/// The gap between a list's cells.
inline constexpr float listGap = 8;

int listColumns(const UiItem& list, float width);
/// A list's cell, before scrolling.
Rect listCell(const UiItem& list, int index);
/// The list item at a point in the list's coordinates, or -1.
int listIndexAt(const UiItem& list, Vec2 point);
/// Brings the descriptions of a list's or board's cells up to date.
void describeCells(UiItem& item);

/// The colour of an item's text and icon.
Color inkOf(const UiItem& item);
void paintItem(const UiItem& item, const Painter& painter);
void paintListCells(const UiItem& list, const Painter& painter);

/// The size that an item wants if it may be `width` wide.
Vec2 measure(UiItem& item, float width);
/// Gives an item its area in its panel, and lays out its inside.
void place(UiItem& item, const Rect& area);
/// The same two, for the inside of items that are not panels.
Vec2 measureControl(UiItem& item, float width);
void placeControl(UiItem& item);

/// Fades and slides a dialog or toast as far as it has `shown`.
void showEntrance(UiItem& item);
void scrollTo(UiItem& item, float offset);
/// Scrolls `item` and the panels around it until `area`, in its coordinates, is in view.
void reveal(UiItem& item, const Rect& area);
/// Makes an item answer the pointer.
void listenForPresses(UiItem& item);
void listenForScrolling(UiItem& item);

/// Does what a press of the item means.
void activate(UiItem& item);
/// Moves a slider or numeric field by a number of steps.
void nudge(UiItem& item, int steps);
void slideTo(UiItem& slider, float amount);
void setAmount(UiItem& item, float amount);
void setEntry(UiItem& item, std::string_view entry);
void showBindings(UiItem& binder);
void dismiss(UiItem& dialog);

} // namespace skiff::detail
