#pragma once

#include <skiff/core/function.hpp>
#include <skiff/nodes/group.hpp>
#include <skiff/platform/secret.hpp>
#include <skiff/render/painter.hpp>
#include <skiff/ui/theme.hpp>

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace skiff {

class UiElement;

namespace detail {
struct UiState;
struct WidgetRecord;
} // namespace detail

/// A group that its panel places and sizes. Hide, tag, fade or destroy it like any node. Its zero is its
/// top-left corner. Setting a value from code calls no handler.
class Widget : public Group {
public:
    /// What it shows, and what a screen reader calls it.
    std::string_view text() const;
    /// Costs nothing if the text is the same.
    void setText(std::string_view text) const;
    /// What a screen reader says before the text, such as "Moves" for a label that shows "12".
    void setName(std::string_view name) const;
    void setIcon(Frame icon) const;
    void setLook(Look look) const;
    /// A disabled widget is dimmed and cannot be used.
    bool enabled() const;
    void setEnabled(bool enabled) const;

    /// Takes the focus. From then on the arrow keys move between widgets, as in a menu. A text field
    /// takes typing at once.
    void focus() const;
    bool focused() const;

    /// What makes it the kind of widget that it is; null once it is destroyed.
    UiElement* element() const;

private:
    friend class Panel;
    friend struct detail::WidgetRecord;

    detail::WidgetRecord* record_ = nullptr;
};

/// A widget of your own kind, from `Panel::make` or `Ui::make`.
template <class Kind>
class WidgetOf : public Widget {
public:
    /// Null once the widget is destroyed.
    Kind* element() const { return static_cast<Kind*>(Widget::element()); }
};

/// A switch.
class Toggle : public Widget {
public:
    bool on() const;
    void setOn(bool on) const;
};

/// A row of options, of which one is selected. They count from 0.
class Choice : public Widget {
public:
    int selected() const;
    void select(int option) const;
};

/// A slider or a progress bar.
class Slider : public Widget {
public:
    float amount() const;
    void setAmount(float amount) const;
};

/// What a slider starts at and can be set to. From 0 to 1 it reads as a percentage.
struct SliderRange {
    float amount = 0;
    float min = 0;
    float max = 1;
    float step = 0.05F;
};

/// One line of text that the player can edit.
class TextField : public Widget {
public:
    /// For a secret field, a row of dots that says only whether it is empty.
    std::string_view entry() const;
    void setEntry(std::string_view entry) const;
    /// What a secret field holds.
    Secret secret() const;
};

/// What a text field starts with and accepts.
struct TextEntry {
    std::string text;
    /// Takes digits only, and opens a phone's number pad.
    bool numeric = false;
    /// In characters.
    int maxLength = 200;
    /// For a password: shows dots, and keeps the text and its keystrokes out of recordings. Read it with
    /// `TextField::secret`. The handler is called only when the field becomes empty or stops being so.
    bool secret = false;
};

/// The items of a list. Only those in view are drawn or described, so there can be any number.
struct ListItems {
    int count = 0;
    /// Cells are at least this large, and widen to fill their row. A width of 0 gives one to a row.
    Vec2 cellSize{0, 56};
    /// Names an item for screen readers, and on the screen too if there is no `paint`.
    Function<std::string(int index)> describe;
    /// Draws an item over its button.
    Function<void(const Painter& painter, int index, const Rect& cell)> paint;
    Function<void(int index)> onPick;
};

/// A scrolling list or grid of buttons.
class ListView : public Widget {
public:
    /// Call it whenever the items change, even if their number does not.
    void setCount(int count) const;
    /// The item that the keyboard is on. Setting it scrolls it into view.
    int cursor() const;
    void setCursor(int index) const;
};

/// A row or column of widgets. A row that is too narrow wraps, and a column that is too short scrolls. In a
/// column, widgets with no fixed width take all of its width.
class Panel : public Widget {
public:
    Panel row(const PanelStyle& style = {}) const;
    Panel column(const PanelStyle& style = {}) const;
    /// Empty room that grows.
    Widget spacer() const;

    Widget label(std::string_view text, const WidgetStyle& style = {}) const;
    /// An area of `style.size` that `paint` draws, or that holds your own nodes. `text` is for screen
    /// readers.
    Widget picture(std::string_view text, Function<void(const Painter&, const Rect& area)> paint,
                   const WidgetStyle& style) const;
    /// A bar that is filled from 0 to 1.
    Slider progress(std::string_view text, float amount, const WidgetStyle& style = {}) const;

    Widget button(std::string_view text, Function<void()> onPress, const WidgetStyle& style = {}) const;
    /// A button that is a column of labels and pictures. `text` is for screen readers.
    Panel card(std::string_view text, Function<void()> onPress, const PanelStyle& style = {}) const;
    /// An on-screen control that holds an input action while any finger is on it, also one that slid there.
    Widget holdButton(std::string_view text, std::string_view action, const WidgetStyle& style = {}) const;
    /// An on-screen stick for a name of `Input::bindStick`. It centres on the finger that lands on it.
    Widget stick(std::string_view text, std::string_view name, const WidgetStyle& style = {}) const;

    Toggle toggle(std::string_view text, bool on, Function<void(bool)> onChange,
                  const WidgetStyle& style = {}) const;
    Choice choice(std::string_view text, const std::vector<std::string>& options, int selected,
                  Function<void(int)> onChange, const WidgetStyle& style = {}) const;
    Slider slider(std::string_view text, const SliderRange& range, Function<void(float)> onChange,
                  const WidgetStyle& style = {}) const;
    TextField textField(std::string_view text, const TextEntry& entry,
                        Function<void(std::string_view)> onChange = {}, const WidgetStyle& style = {}) const;
    /// Shows the controls of an action. When pressed, it waits for a key or gamepad control, binds that in
    /// place of the action's first of the same device, and calls `onChange`. Escape cancels.
    Widget keyBinder(std::string_view text, std::string_view action, Function<void(Control)> onChange,
                     const WidgetStyle& style = {}) const;
    /// It grows, unless `style.size` gives it a height.
    ListView list(std::string_view text, ListItems items, const WidgetStyle& style = {}) const;

    /// A widget of your own kind, a `UiElement` that is constructed from `arguments`.
    template <std::derived_from<UiElement> Kind, class... Arguments>
    WidgetOf<Kind> make(std::string_view text, const WidgetStyle& style = {},
                        Arguments&&... arguments) const {
        return {adopt(std::make_unique<Kind>(std::forward<Arguments>(arguments)...), text, style)};
    }

private:
    Widget adopt(std::unique_ptr<UiElement> element, std::string_view text, const WidgetStyle& style) const;
};

/// A game's board, as screen readers get to know it.
struct BoardCells {
    /// Columns and rows.
    Vec2i size;
    /// What is in a cell and where it is, such as "3 mines near, row 2, column 5".
    Function<std::string(Vec2i cell)> describe;
    /// A screen reader clicked a cell, asked for its second action, or moved its focus there.
    Function<void(Vec2i cell)> onActivate;
    Function<void(Vec2i cell)> onSecondary;
    Function<void(Vec2i cell)> onFocus;
};

/// Shows a board to screen readers. It draws nothing and takes no input: the game does both, and reports its
/// cursor. Of a board with more than 32 columns or rows, the 32 around the cursor are shown.
class BoardMirror : public Widget {
public:
    /// Moves the screen reader's focus, while the board has it.
    void setCursor(Vec2i cell) const;
    /// Where the whole board is, in screen units. Cheap enough for every tick.
    void setArea(const Rect& area) const;
    /// Has the cells described anew. Call it after each move.
    void refresh() const;
};

} // namespace skiff
