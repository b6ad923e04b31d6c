#pragma once

#include <skiff/core/function.hpp>
#include <skiff/nodes/canvas.hpp>
#include <skiff/nodes/emitter.hpp>
#include <skiff/nodes/group.hpp>
#include <skiff/nodes/light.hpp>
#include <skiff/nodes/mesh.hpp>
#include <skiff/nodes/rich_text.hpp>
#include <skiff/nodes/shape.hpp>
#include <skiff/nodes/sprite.hpp>
#include <skiff/nodes/text.hpp>
#include <skiff/render/painter.hpp>

#include <initializer_list>
#include <span>
#include <string_view>
#include <type_traits>

namespace skiff {

/// The widths of a box's four borders.
struct Insets {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

/// Makes nodes in a group. A scene's `add` makes them in its world; `add.to(hud())` makes them there instead.
/// Every node is made at a position, which is its middle unless its origin is changed.
class Factory {
public:
    Factory() = default;

    /// A factory for another group.
    Factory to(Group group) const {
        Factory other;
        other.parent_ = group;
        return other;
    }
    /// Where the nodes go.
    Group parent() const { return parent_; }

    Group group(Vec2 position = {}) const;

    Sprite sprite(Vec2 position, Frame frame) const;
    /// A sprite of an image, or of an atlas's frame by name.
    Sprite sprite(Vec2 position, std::string_view key, std::string_view frame = {}) const;
    /// A sprite that tiles its frame over `size`.
    Sprite repeating(Vec2 position, Vec2 size, Frame frame) const;
    Sprite repeating(Vec2 position, Vec2 size, std::string_view key, std::string_view frame = {}) const;
    /// A sprite whose `borders` keep their thickness while its middle stretches to `size`.
    Sprite nineSlice(Vec2 position, Vec2 size, Frame frame, const Insets& borders) const;
    /// The same, with the borders that the atlas gives whichever frame it shows.
    Sprite nineSlice(Vec2 position, Vec2 size, Frame frame) const;
    Sprite nineSlice(Vec2 position, Vec2 size, std::string_view key, std::string_view frame = {}) const;

    Text text(Vec2 position, std::string_view text, const TextStyle& style = {}) const;
    /// Text in the bitmap font whose key is `style.font`. A `style.size` of 0 means the font's own.
    Text bitmapText(Vec2 position, std::string_view text, const TextStyle& style) const;
    /// Text with colours, icons and motion, in either kind of font.
    RichText richText(Vec2 position, const Markup& markup, const TextStyle& style = {}) const;

    Shape rectangle(Vec2 position, Vec2 size, const ShapeStyle& style = {}) const;
    Shape circle(Vec2 position, float radius, const ShapeStyle& style = {}) const;
    /// A polygon whose points are relative to `position`. Its edges must not cross.
    Shape polygon(Vec2 position, std::span<const Vec2> points, const ShapeStyle& style = {}) const;
    Shape polygon(Vec2 position, std::initializer_list<Vec2> points, const ShapeStyle& style = {}) const {
        return polygon(position, std::span(points), style);
    }
    /// The same with holes, which must lie inside it and apart from each other.
    Shape polygon(Vec2 position, std::span<const Vec2> points, std::span<const std::vector<Vec2>> holes,
                  const ShapeStyle& style) const;
    /// A line through points that are relative to `position`.
    Shape line(Vec2 position, std::span<const Vec2> points, Color color, float width) const;
    Shape line(Vec2 position, std::initializer_list<Vec2> points, Color color, float width) const {
        return line(position, std::span(points), color, width);
    }

    /// Triangles of a frame, as `Painter::mesh` takes them, relative to `position`.
    Mesh mesh(Vec2 position, Frame frame, std::span<const MeshVertex> vertices,
              std::span<const int> indices = {}) const;
    /// A band along points that are relative to `position`.
    Rope rope(Vec2 position, std::span<const Vec2> points, const RopeStyle& style) const;
    /// A rope from where `target` is back along where it has been for `time`. Unless the style says
    /// otherwise, it narrows and fades to nothing. Once the target is gone, it runs out and ends.
    Node trail(Node target, Duration time, RopeStyle style) const;

    /// A picture to draw on, whose top-left corner is at `position`. It has `resolution` pixels to a unit; by
    /// default as many as the screen has now, from 1 to 2, or 1 with `Config::pixelArt`. It is made coarser
    /// where a side would pass 4,096 pixels.
    Canvas canvas(Vec2 position, Vec2 size, float resolution = 0) const;

    /// A light, for the scene's `Lighting`.
    Light light(Vec2 position, const LightStyle& style = {}) const;
    /// One that moves and turns with `carrier`, and ends with it. Its position is an offset from there.
    template <class Carrier>
        requires std::is_base_of_v<Node, Carrier>
    Light light(const Carrier& carrier, const LightStyle& style = {}) const {
        return carriedLight(carrier, style);
    }

    Emitter emitter(Vec2 position, const ParticleStyle& style) const;
    /// A node that `draw` paints in every frame, with `position` as its zero. Use it for a board of thousands
    /// of cells, or anything else that is easier to draw from your own data.
    Node drawing(Vec2 position, Function<void(const Painter&)> draw) const;

private:
    Frame frameOf(std::string_view key, std::string_view frame) const;
    Light carriedLight(Node carrier, const LightStyle& style) const;

    Group parent_;
};

} // namespace skiff
