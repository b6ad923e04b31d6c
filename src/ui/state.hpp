#pragma once

#include "input/event.hpp"
#include "platform/access.hpp"
#include "ui/item.hpp"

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

/// The accessible mirror as it was last sent. Its nodes are reused, so that an update allocates nothing.
struct UiMirror {
    std::vector<platform::AccessNode> nodes;
    std::size_t count = 0;
    platform::AccessNode draft;
    /// Something that it says has changed.
    bool stale = true;
    /// Only positions have. That happens in every tick of a scroll, so it is sent less often.
    bool moved = false;
    int age = 0;
};

/// Sets the text of a field, secret or not.
void setFieldText(UiItem& field, std::string_view text);

/// The widgets of one scene.
struct UiState {
    /// What a rebuilt widget takes over from the one before it.
    struct Legacy {
        int id;
        float scroll;
    };

    UiState(Stage& stage, Signal<UiCue>& cued);

    // state.cpp
    UiItem& make(UiKind kind, UiItem* parent, std::string_view text, const WidgetStyle& style);
    UiItem& makePanel(UiKind kind, UiItem* parent, const PanelStyle& style);
    /// Notices destroyed and hidden widgets.
    void sweep();
    void rebuild(const Function<void()>& build);
    UiItem* find(int id) const;
    /// The frontmost dialog, if one is open.
    UiItem* dialog() const;
    const Theme& theme() const { return shared.theme; }

    template <class Handle>
    static Handle handle(UiItem& item) {
        Handle widget;
        static_cast<Group&>(widget) = item.node;
        widget.item_ = &item;
        return widget;
    }

    // placement.cpp
    void layOut();

    // motion.cpp
    void animate();
    void pollHoldButtons();

    // focus.cpp
    void readKeys();
    void setFocus(UiItem* item);
    /// Moves the focus off a widget that can no longer have it.
    void checkFocus();
    /// True when widgets keep the focus, as in a menu, rather than borrow it from the game.
    bool keepsFocus() const { return dialog() != nullptr || (home != nullptr && home->showing()); }

    // editing.cpp
    void edit(UiItem* field);
    void onEdit(const Event& event);
    void onSecretEdit(const Event& event);
    /// Tells the game when the secret field being edited has become empty, or has stopped being so.
    void watchSecret();
    void listenForBinding(UiItem* binder);
    void bind(Control control);

    // mirror.cpp
    void updateMirror();
    void onAccess(const Event& event);

    Stage& stage;
    Signal<UiCue>& cued;
    UiShared& shared;
    Translations& translations;
    Group root;

    /// In the order they were made, so a panel comes before its members.
    std::vector<std::unique_ptr<UiItem>> items;
    /// Items whose handlers may still be running.
    std::vector<std::unique_ptr<UiItem>> destroyed;
    std::vector<Legacy> legacies;
    std::size_t legaciesUsed = 0;
    bool building = false;

    /// Null while the game has the keyboard.
    UiItem* focus = nullptr;
    /// The widget that the game gave the focus to.
    UiItem* home = nullptr;
    UiItem* editing = nullptr;
    UiItem* binding = nullptr;
    /// The item that took this tick's gestures, so that the panels around it leave them alone.
    UiItem* dragged = nullptr;
    Widget toast;
    Widget tooltip;
    /// The id of the widget that the tooltip is or will be about, and for how long it has been.
    int tooltipFor = 0;
    int tooltipTicks = 0;
    bool focusVisible = false;
    bool focusMoved = false;
    std::size_t caret = 0;
    float caretX = 0;
    std::vector<Press> presses;

    bool dirty = true;
    /// The theme that texts were measured in.
    int themeVersion = -1;
    Rect freeArea;
    UiMirror mirror;
};

} // namespace skiff::detail
