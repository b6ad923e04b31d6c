#pragma once

#include <skiff/render/painter.hpp>
#include <skiff/ui/theme.hpp>

#include <string_view>

namespace skiff {

class UiElement;

/// The state that a button is drawn in.
struct ButtonFace {
    /// As `UiElement::press` and `hover`.
    float press = 0;
    float hover = 0;
    float cornerRadius = 0;
    bool primary = false;
};

/// Paints one widget. Its surfaces come from the skin, or else from the theme's colours, so a widget that is
/// made of them matches the built-in ones under both.
class UiPainter : public Painter {
public:
    UiPainter(const Painter& painter, const UiElement& element) : Painter(painter), element_(element) {}

    /// \name Surfaces
    /// @{

    /// The card behind a panel. One that `floats` casts a longer shadow.
    void panel(const Rect& area, float cornerRadius, bool floats = false) const;
    /// Returns where the face is, above its lip.
    Rect button(const Rect& area, const ButtonFace& state) const;
    /// The sunken ground of a field or plate.
    void well(const Rect& area, float cornerRadius) const;
    /// A mark in the accent colour, as under a chosen option.
    void selection(const Rect& area, float cornerRadius) const;
    /// The track of a slider or progress bar, with a length of `filled` from its start in the accent colour.
    void track(const Rect& area, float filled) const;
    /// The handle of a slider or switch.
    void knob(Vec2 center, float radius) const;
    /// The ground of a tooltip or toast.
    void bubble(const Rect& area, float cornerRadius) const;
    /// Draws only while the widget has the focus, and the player uses keys or a gamepad.
    void focusRing(const Rect& around, float cornerRadius) const;
    /// Draws only while the content overflows: inside the widget's `padding`, or with none, beside it.
    void scrollBar(float padding = 0) const;
    /// @}

    /// As `Painter::text`, but in the font of the theme or the skin.
    void label(Vec2 position, std::string_view text, TextStyle style, Vec2 origin = {0.5F, 0.5F}) const;
    /// A plain rectangle, whose corners are no rounder than it has room for.
    void fill(const Rect& area, Color color, float cornerRadius) const;
    void outline(const Rect& area, Color color, float width, float cornerRadius) const;
    /// Stretches a frame over `area`, at the skin's scale. Returns false if the frame is empty.
    bool skin(const SkinFrame& frame, const Rect& area) const;

    /// The tones that surfaces are shaded with; `amount` is from 0 to 1.
    static Color lighter(Color color, float amount);
    static Color darker(Color color, float amount);
    static constexpr Color shadowColor = rgb(0x0b0e24);

private:
    void shadow(const Rect& area, float cornerRadius, float height, float opacity) const;

    const UiElement& element_;
};

} // namespace skiff
