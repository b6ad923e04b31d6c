#pragma once

#include <skiff/core/function.hpp>
#include <skiff/nodes/stage.hpp>
#include <skiff/ui/translations.hpp>
#include <skiff/ui/widgets.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

/// A side of the screen. `Start` is the left in a left-to-right language.
enum class Edge : std::uint8_t { Top, Bottom, Start, End };

/// Something that the player did to a widget, for playing a sound.
enum class UiCue : std::uint8_t { Press, Change, Dismiss };

/// The on-screen controls of a phone.
struct TouchControls {
    struct Button {
        std::string text;
        std::string action;
        /// With one, the text is only for screen readers.
        Frame icon{};
    };

    /// Names of `Input::bindStick`, for the bottom corners; empty for none.
    std::string leftStick{};
    std::string rightStick{};
    /// In a row at the bottom right, over any stick there.
    std::vector<Button> buttons{};
};

/// A scene's widgets, in front of its HUD: `use<Ui>().column().button("Play", [this] { start<Level>(); });`
///
/// Until `Widget::focus` is called, keys and gamepads belong to the game: Tab or Select enters the widgets,
/// and Escape or East leaves them. Presses that widgets use are hidden from the scene.
class Ui final : public Extension {
public:
    explicit Ui(Stage& stage);
    ~Ui() override;

    /// A panel at `style.anchor` of the free area.
    Panel row(const PanelStyle& style = {});
    Panel column(const PanelStyle& style = {});
    /// A row along the top or bottom, or a column along a side, which takes its room from the free area.
    Panel bar(Edge edge, const PanelStyle& style = {.padding = 8});
    /// A column over everything else, which takes all input until it is destroyed. Escape, East or a tap
    /// outside calls `onDismiss`, or else destroys it. `text` is for screen readers.
    Panel dialog(std::string_view text, Function<void()> onDismiss = {}, float width = 400);
    /// Shows a message for `time`, in place of the last one, and has screen readers say it. A tap ends it.
    Widget toast(std::string_view text, Duration time = 3s, Frame icon = {});
    /// Sticks and buttons in a thumb's size, whatever the game's units. They show on a touch screen, and hide
    /// while only keys, a mouse or gamepads are used. Destroy the panel to end them.
    Panel touchControls(const TouchControls& controls);
    BoardMirror board(std::string_view text, BoardCells cells);
    /// As `Panel::make`, for a widget that is in no panel. By default it is in the middle of the free area.
    template <std::derived_from<UiElement> Kind, class... Arguments>
    WidgetOf<Kind> make(std::string_view text, const WidgetStyle& style = {}, Arguments&&... arguments) {
        return {adopt(std::make_unique<Kind>(std::forward<Arguments>(arguments)...), text, style)};
    }

    /// Destroys the widgets that the last `rebuild` made, and calls `make`. The focus and scrolling pass to
    /// the widgets that it makes in the same order. Use it after a change of language or shape.
    void rebuild(const Function<void()>& make);
    /// Places all widgets now. Otherwise that happens at the end of each tick in which one changed.
    void layOut();
    /// The safe area without the bars, in screen units.
    Rect freeArea();
    /// Has toasts and tooltips that appear from now on keep off a part of the screen, such as a board.
    void keepClear(const Rect& area);
    Rect keptClear() const;
    /// Call it when a tap has taken away what it hit: if it turns out a double tap, the second is dropped.
    void dropSecondTap();
    /// True while a dialog is open or a widget has the keyboard, so that held keys should not steer the game.
    bool busy() const;
    /// True while a dialog shows; while on-screen controls do; and while the player types into a widget.
    bool hasDialog() const;
    bool hasGameControls() const;
    bool typing() const;

    /// The theme is shared by all scenes.
    const Theme& theme() const;
    void setTheme(const Theme& theme);

    Signal<UiCue> cued;

private:
    Widget adopt(std::unique_ptr<UiElement> element, std::string_view text, const WidgetStyle& style);
    void beforeUpdate() override;
    void afterUpdate() override;
    void afterResize() override;

    std::unique_ptr<detail::UiState> state_;
    Widget toast_;
};

} // namespace skiff
