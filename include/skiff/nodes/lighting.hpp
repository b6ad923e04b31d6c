#pragma once

#include <skiff/nodes/stage.hpp>

#include <string_view>

namespace skiff {

class TileMapView;
struct TileGrid;

namespace detail {
class Lightmap;
} // namespace detail

/// Darkens a scene's backdrop and world, but for where `add.light` puts lights. It is only for show: nothing
/// of it reaches the game. With no WebGL, lights cast no shadows and normal maps are left out.
///
///     use<Lighting>().setAmbient(rgb(0x202840)).castShadows(level, "walls");
///     add.light(hero, {.radius = 140, .color = rgb(0xffd9a0)});
class Lighting final : public Extension {
public:
    explicit Lighting(Stage& stage);

    /// The light that is everywhere; it starts as a dark grey.
    Lighting& setAmbient(Color color);
    Color ambient() const;

    /// Has the solid tiles of a layer block light, as `solidTiles` finds them, also after `setTile`. One-way
    /// platforms do not. A caster's own face is lit, and its shadow falls behind it.
    Lighting& castShadows(const TileMapView& view, std::string_view layer);
    /// The same for tiles of your own, which lie in `group`, for as long as that lives.
    Lighting& castShadows(Group group, TileGrid tiles);
    /// The same for a shape's outline, the box of a sprite, or the members of a group, wherever they go while
    /// they are visible. A caster does not block a light that is inside it.
    Lighting& castShadows(Node caster);
    /// Undoes `castShadows` for a node, group or view.
    void stopShadows(Node caster);

    /// Gives an image or atlas relief. `normals` is the key of one with the same layout, whose red points
    /// right and whose green points up. Sprites and tiles that turn or flip are lit rightly.
    Lighting& setNormalMap(std::string_view key, std::string_view normals);

    /// The darkness, a node of the world at a depth of a million. What is in front of it is not lit, and a
    /// view that ignores it sees all in full light. Its alpha fades it.
    Node darkness() const { return darkness_; }

    /// \cond
    void afterUpdate() override;
    /// Null once the darkness is destroyed.
    detail::Lightmap* lightmap() const;
    /// \endcond

private:
    Stage& stage_;
    Node darkness_;
};

} // namespace skiff
