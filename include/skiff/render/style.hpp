#pragma once

#include <skiff/core/color.hpp>
#include <skiff/render/frame.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace skiff {

/// How a picture mixes with what is behind it.
enum class Blend : std::uint8_t { Normal, Add, Multiply, Screen };

/// The look of a circle, rectangle, polygon or line. Lengths are in game units.
struct ShapeStyle {
    Color fill = colors::white;
    /// Makes the fill a gradient, from `fill` at the top to this at the bottom.
    std::optional<Color> fillBottom;
    /// The outline is centred on the edge.
    Color stroke = colors::white;
    float strokeWidth = 0;
    /// For rectangles.
    float cornerRadius = 0;
    /// Fades the fill's edge over this width, for shadows and glows.
    float softness = 0;
    /// Fills the shape with a picture, such as `Assets::gradient` makes, stretched over its box and tinted by
    /// `fill`.
    Frame picture;

    friend bool operator==(const ShapeStyle&, const ShapeStyle&) = default;
};

/// A corner of a mesh's triangles.
struct MeshVertex {
    Vec2 position;
    /// Its place in the frame, from {0, 0} (top-left) to {1, 1}.
    Vec2 uv;
    Color color;
};

/// The look of a band along a line of points. Widths and colours run evenly from its start to its end.
struct RopeStyle {
    /// Stretched along the rope, with its left edge at the start. With none, the rope is plain.
    Frame frame;
    /// In game units; 0 for the frame's height.
    float width = 0;
    std::optional<float> endWidth;
    Color color;
    std::optional<Color> endColor;
};

/// How the lines of a text line up. `Start` and `End` follow the direction of the text's script.
enum class Align : std::uint8_t { Start, Center, End, Left, Right };

/// The look of text. Lengths are in game units.
struct TextStyle {
    /// The height of the em square.
    float size = 16;
    Color color = colors::white;
    bool bold = false;
    /// A loaded font's key, or a system font's name. Empty means the first font loaded, or else sans-serif.
    std::string font;
    Align align = Align::Start;
    /// Breaks lines that would be wider than this; 0 for no limit.
    float wrapWidth = 0;
    /// Ends the text with "…" if it needs more lines than this; 0 for no limit.
    int maxLines = 0;
    /// The distance between lines, as a multiple of `size`. A bitmap font has its own.
    float lineHeight = 1.25F;
    /// A border around the letters. Of bitmap fonts, only distance fields have one.
    Color stroke = colors::black;
    float strokeWidth = 0;

    friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

} // namespace skiff
