#pragma once

#include <skiff/core/color.hpp>
#include <skiff/nodes/factory.hpp>
#include <skiff/ui/skin.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace skiff {

/// The colours and sizes of all widgets. Lengths are in screen units. The default is a dark theme.
struct Theme {
    /// Dialogs and filled panels.
    Color surface = rgb(0x222949);
    /// The face of an ordinary button.
    Color raised = rgb(0x39426f);
    /// Tracks, and the inside of text fields.
    Color sunken = rgb(0x151a33);
    Color text = colors::white;
    Color muted = rgb(0xaab2d5);
    Color accent = rgb(0x5b7cfa);
    /// Text and icons on the accent.
    Color onAccent = colors::white;
    /// The ring around the widget that has the focus.
    Color focus = rgb(0xffc53d);
    /// Covers the scene behind a dialog.
    Color shade = {8, 10, 24, 170};

    /// As `TextStyle::font`.
    std::string font;
    float textSize = 17;
    float cornerRadius = 14;
    /// The least width and height of anything that can be pressed.
    float targetSize = 48;

    /// Frames and a bitmap font, in place of the colours and the font.
    WidgetSkin skin;
};

/// How much a widget stands out.
enum class Look : std::uint8_t {
    Normal,
    /// A button in the accent colour, or a bold label.
    Primary,
    /// A button without a face, or a small, muted label.
    Quiet,
    /// A label that is a heading.
    Heading,
};

/// The look and room of one widget. Lengths are in screen units.
struct WidgetStyle {
    Look look = Look::Normal;
    /// A white picture, tinted like the text and shown before it.
    Frame icon;
    /// Leaves the text to screen readers and tooltips, as for a button that is only an icon.
    bool hideText = false;
    /// Takes a share of the room that is left over along its row or column.
    bool grow = false;
    /// A fixed width or height; 0 for what the widget needs.
    Vec2 size;
    /// For a label: how it lines up, and whether it is on a plate.
    Align align = Align::Start;
    bool filled = false;
    /// These replace the theme's. `color` is that of a label's text, or the accent of anything else.
    float textSize = 0;
    std::optional<Color> color;
};

/// The layout of a row or column. Lengths are in screen units.
struct PanelStyle {
    /// Draws a card behind the members, which also stops pointer events.
    bool filled = false;
    float padding = 0;
    float gap = 8;
    /// Where members sit in room that they do not fill, from 0 (the start or top) to 1.
    Vec2 align{0.5F, 0.5F};
    /// For a row: makes it a grid of this many equal columns. Growing members fill a short last line.
    int columns = 0;
    /// As in `WidgetStyle`. A panel that is in no other takes all the free area if it grows.
    bool grow = false;
    Vec2 size;
    /// For a panel that is in no other: its place in the free area, from {0, 0} (top, start) to {1, 1}.
    Vec2 anchor{0.5F, 0.5F};
    /// Swaps left and right in a right-to-left language. Turn it off for arrows that steer.
    bool mirror = true;
};

} // namespace skiff
