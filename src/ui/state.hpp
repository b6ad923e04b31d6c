#pragma once

#include "ui/mirror.hpp"
#include "ui/skin_text.hpp"
#include "ui/tooltips.hpp"
#include "ui/widget_record.hpp"

#include <memory>
#include <vector>

namespace skiff::detail {

/// What the widgets of all scenes have in common.
struct UiShared {
    Theme theme;
    /// Counts changes of theme, so that each scene notices them.
    int themeVersion = 0;
    int lastId = 0;
    /// Whose widgets the host's mirror shows.
    const UiState* mirrored = nullptr;
};

/// The widgets of one scene. Nothing here knows any kind of widget.
struct UiState {
    /// What a rebuilt widget takes over from the one that it replaces.
    struct CarriedOver {
        int id;
        float scroll;
    };

    UiState(Stage& stage, Ui& owner);

    Widget add(std::unique_ptr<UiElement> element, WidgetRecord* parent, std::string_view text,
               const WidgetStyle& style);
    /// Notices destroyed and hidden widgets.
    void sweep();
    void rebuild(const Function<void()>& build);
    WidgetRecord* find(int id) const;
    /// The frontmost modal widget, if one shows.
    WidgetRecord* dialog() const;
    /// True when widgets keep the focus, as in a menu, rather than borrow it from the game.
    bool keepsFocus() const { return dialog() != nullptr || (menuFocus != nullptr && menuFocus->showing()); }
    const Theme& theme() const { return shared.theme; }

    /// Visits every widget. `visit` may run the game's code, which may add widgets or sweep some away.
    template <class Visit>
    void forEach(Visit visit) {
        for (std::size_t i = 0; i < widgets.size(); ++i) visit(*widgets[i]);
    }

    Stage& stage;
    Ui& owner;
    UiShared& shared;
    Translations& translations;
    Group root;

    /// In the order they were made, so a panel comes before its members.
    std::vector<std::unique_ptr<WidgetRecord>> widgets;
    /// Widgets whose handlers may still be running.
    std::vector<std::unique_ptr<WidgetRecord>> destroyed;
    std::vector<CarriedOver> carriedOver;
    std::size_t carriedOverUsed = 0;
    bool rebuilding = false;

    /// Null while the game has the keyboard.
    WidgetRecord* focus = nullptr;
    /// The widget that the game gave the focus to.
    WidgetRecord* menuFocus = nullptr;
    WidgetRecord* editing = nullptr;
    /// Where the host's editor for that lies, in points.
    Rect editorArea;
    /// Presses are to be cancelled, once no pointer handler is running.
    bool pressesStale = false;
    /// The widget that took this tick's gestures, so that the panels around it leave them alone.
    WidgetRecord* dragged = nullptr;
    bool focusVisible = false;
    bool focusMoved = false;
    std::vector<Press> presses;

    bool layoutStale = true;
    /// The theme that texts were measured in.
    int themeVersion = -1;
    Rect freeArea;
    Rect keptClear;

    Tooltips tooltips;
    SkinText skinText;
    Mirror mirror;
};

// layout.cpp
/// Brings the places of all widgets up to date.
void layOut(UiState& ui);

// scrolling.cpp
void scrollTo(WidgetRecord& widget, float offset);
/// Scrolls `widget` and the panels around it until `area`, in its coordinates, is in view.
void reveal(WidgetRecord& widget, const Rect& area);
void glide(WidgetRecord& widget);
/// Returns whether it or a panel around it was gliding fast.
bool stopGliding(WidgetRecord& widget);

// pointer.cpp
void listenForPresses(WidgetRecord& widget);
void easePress(WidgetRecord& widget, float speed);
void activate(WidgetRecord& widget);

// focus.cpp
void readKeys(UiState& ui);
void setFocus(UiState& ui, WidgetRecord* widget);
/// Moves the focus off a widget that can no longer have it.
void checkFocus(UiState& ui);

// text_input.cpp
/// Has the host edit a widget's text input or, with null, stop.
void editText(UiState& ui, WidgetRecord* widget);
/// Moves the host's editor after its widget.
void followEditedWidget(UiState& ui);
void onTextEdited(UiState& ui, const Event& event);
void onSecretEdited(UiState& ui, const Event& event);
/// Tells the widget being edited when its secret has become empty, or has stopped being so.
void watchSecret(UiState& ui);

} // namespace skiff::detail
