#pragma once

#include <skiff/nodes/factory.hpp>
#include <skiff/render/frame.hpp>

#include <memory>
#include <string>

namespace skiff {

namespace detail {
struct DrawableResources;
struct TextContent;
class SkinText;
} // namespace detail

/// A frame whose borders keep their thickness while its middle stretches.
struct SkinFrame {
    SkinFrame() = default;
    /// With the borders that its atlas gives it, or else a third of it each.
    SkinFrame(Frame frame);
    /// `borders` are in the frame's units.
    SkinFrame(Frame frame, const Insets& borders) : frame(frame), borders(borders) {}

    explicit operator bool() const { return frame != Frame(); }

    Frame frame;
    Insets borders;
};

/// The frames of a button. `normal` stands in for those that are left out.
struct SkinButton {
    SkinFrame normal;
    SkinFrame hovered;
    SkinFrame pressed;
};

/// The key of a loaded bitmap font. A game that names none links no code for them.
class SkinFont {
public:
    SkinFont() = default;
    SkinFont(std::string key);
    SkinFont(const char* key) : SkinFont(std::string(key)) {}

    explicit operator bool() const { return !key_.empty(); }

private:
    friend class detail::SkinText;

    std::string key_;
    std::unique_ptr<detail::TextContent> (*makeContent_)(detail::DrawableResources&) = nullptr;
};

/// Pictures that widgets are drawn with. What is left out is drawn in the theme's colours and font.
struct WidgetSkin {
    /// Screen units for one unit of the frames.
    float scale = 1;
    /// Pixel art shows text and icons only at whole multiples of their own size. Smooth art shows any size.
    bool smooth = false;
    SkinFont font;

    /// Dialogs and filled panels.
    SkinFrame panel;
    /// Buttons, cards, the cells of lists, key caps and on-screen controls.
    SkinButton button;
    /// Buttons with `Look::Primary`.
    SkinButton primary;
    SkinFrame disabled;
    /// How far a button's text sinks when it is pressed, in the frames' units.
    float pressDepth = 1;
    /// Text fields, plates, the ground of a choice, and a switch that is off.
    SkinFrame well;
    /// The chosen option, and a switch that is on.
    SkinFrame selected;
    /// The empty and the full part of a slider or progress bar. They keep their own height.
    SkinFrame track;
    SkinFrame trackFill;
    /// The handle of a slider or switch. It keeps its own size.
    Frame knob;
    /// Lies around the widget that has the focus, two of its units outside it.
    SkinFrame focus;
    /// Tooltips and toasts, whose text has the colour `Theme::surface`.
    SkinFrame tooltip;
};

} // namespace skiff
