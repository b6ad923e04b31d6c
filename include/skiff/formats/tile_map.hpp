#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/curve.hpp>
#include <skiff/core/function.hpp>
#include <skiff/core/geometry.hpp>
#include <skiff/core/grid.hpp>
#include <skiff/core/math.hpp>
#include <skiff/core/time.hpp>
#include <skiff/formats/json.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

/// What a cell or a tile object shows.
struct Tile {
    /// Its place in `TileMap::kinds`, which is Tiled's global ID; 0 is no tile.
    int id = 0;
    bool flipX = false;
    bool flipY = false;
    /// Swaps x and y, before the other flips. On a hexagonal map it is a turn of 60 degrees instead.
    bool flipDiagonal = false;
    /// On a hexagonal map, a turn of 120 degrees.
    bool turn120 = false;

    explicit operator bool() const { return id != 0; }
    friend bool operator==(Tile, Tile) = default;
};

/// A thing placed freely on a map, or a collision shape of a tile. Its template is already applied.
struct MapObject {
    enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Tile, Capsule };

    int id = 0;
    std::string name;
    /// Tiled's class. A tile object with none has its tile's, and it inherits that tile's properties too.
    std::string type;
    Json properties;
    Shape shape = Shape::Rectangle;
    /// The point that Tiled shows as its position and turns it about, in pixels before the layer's offset.
    Vec2 position;
    /// The box around it before rotation, for every shape. So `box.position()` is the top-left corner even of
    /// a tile object, which Tiled places by its bottom.
    Rect box;
    Angle rotation;
    /// The corners of a polygon or polyline, from `position`. On an isometric or oblique map, rectangles,
    /// ellipses and capsules have the corners of their slanted box.
    std::vector<Vec2> points;
    Tile tile;
    bool visible = true;

    /// What a text object says, and how.
    struct Label {
        std::string text;
        float size = 16;
        Color color = colors::black;
        bool bold = false;
        bool wrap = false;
        /// Its place in the box, from {0, 0} (top-left) to {1, 1}.
        Vec2 align;
    } label;
    /// The opacity of its tile or text, which multiplies its layer's.
    float alpha = 1;

    /// Its line or outline on the map, for a patrol or a moving platform to follow.
    Curve curve() const;
};

/// One tile of a tileset.
struct TileKind {
    struct Step {
        int id = 0;
        Duration time = 100ms;
    };

    /// The key of a loaded image or atlas. A map's own pictures are loaded with their paths as keys. Empty
    /// for a value of an LDtk IntGrid, which is not drawn.
    std::string image;
    /// The frame's name, if `image` is an atlas.
    std::string frame;
    /// The part of that picture to show; empty for all of it.
    Rect area;
    /// The size that it is drawn at, from its cell's bottom-left corner; zero for the picture's own.
    Vec2 size;
    /// Added to its place when it is drawn.
    Vec2 offset;
    /// Tiled's class.
    std::string type;
    Json properties;
    /// Collision shapes, from the tile's top-left corner.
    std::vector<MapObject> shapes;
    /// The tiles that it shows in turn, if it is animated.
    std::vector<Step> animation;
    /// A colour of `image` that is made transparent when it is loaded for this map.
    std::optional<Color> clearColor;
};

/// A layer of tiles, of objects, or of one picture. What its groups add to it (offset, alpha, tint,
/// parallax, visibility and properties) is already applied.
struct MapLayer {
    enum class Kind : std::uint8_t { Tiles, Objects, Image };
    /// Tiled's blend modes. A view draws the first four, and warns of the others.
    enum class Blend : std::uint8_t {
        Normal,
        Add,
        Multiply,
        Screen,
        Overlay,
        Darken,
        Lighten,
        ColorDodge,
        ColorBurn,
        HardLight,
        SoftLight,
        Difference,
        Exclusion
    };

    std::string name;
    Kind kind = Kind::Tiles;
    /// Tiled's class.
    std::string type;
    /// The names of the groups that it is in, joined by "/".
    std::string group;
    Json properties;
    bool visible = true;
    float alpha = 1;
    Color tint;
    Vec2 offset;
    /// How much of the camera's movement it shows.
    Vec2 parallax{1, 1};

    Grid<Tile> tiles;
    /// The cell of the map that `tiles[{0, 0}]` is. It is {0, 0} except on an infinite map.
    Vec2i firstCell;

    /// In the order of the file.
    std::vector<MapObject> objects;
    /// Objects lower on the map are drawn in front; otherwise later ones are.
    bool sortByY = true;

    /// An image layer's picture, named as in `TileKind`, and whether it repeats.
    std::string image;
    std::string frame;
    std::optional<Color> clearColor;
    bool repeatX = false;
    bool repeatY = false;

    Blend blend = Blend::Normal;
    /// The size of its cells if that is not the map's, as LDtk allows; otherwise zero.
    Vec2 tileSize;
    /// More tiles on the same grid, drawn in turn over `tiles` as part of this layer. LDtk stacks tiles in a
    /// cell, and paints them over an IntGrid's values. Of each, only `tiles`, `firstCell` and `alpha` count.
    std::vector<MapLayer> overlays;

    /// The tile in a cell of the map; none outside the layer.
    Tile tile(Vec2i cell) const { return tiles.valueOr(cell - firstCell, {}); }
};

struct TileMap;

/// A pointer to a map's layer or object, which is null if there was none of that name. Following a null one
/// reports the name with its nearest match, and gives an empty layer or object.
template <class Part>
class MapPointer {
public:
    MapPointer(std::nullptr_t /*none*/) {}

    operator const Part*() const { return part_; }
    const Part& operator*() const { return part_ != nullptr ? *part_ : missing(); }
    const Part* operator->() const { return &**this; }

private:
    friend struct TileMap;
    explicit MapPointer(const Part& part) : part_(&part) {}
    MapPointer(const TileMap& map, std::string_view name) : map_(&map), name_(name) {}
    const Part& missing() const;

    const Part* part_ = nullptr;
    const TileMap* map_ = nullptr;
    std::string name_;
};

/// \cond
template <>
const MapLayer& MapPointer<MapLayer>::missing() const;
template <>
const MapObject& MapPointer<MapObject>::missing() const;
/// \endcond

/// A map from Tiled, a level from LDtk, or one built in code. A copyable value. Lengths are in pixels, which
/// are game units.
///
/// Properties are objects from name to value. A colour is "#aarrggbb", a file is its path as written, an
/// object is its ID, and a class is an object of its members. They include the defaults of classes.
struct TileMap {
    enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

    /// In cells. The layers of an infinite map may reach beyond it, also to negative cells.
    Vec2i size;
    Vec2 tileSize{32, 32};
    Orientation orientation = Orientation::Orthogonal;
    /// On staggered and hexagonal maps every second row is shifted, or column; the odd ones, or the even.
    bool staggerColumns = false;
    bool staggerEven = false;
    /// The length of a hexagon's upright or level side.
    float hexSide = 0;
    /// The order in which an orthogonal map's tiles are drawn, which shows where they overlap.
    bool rightToLeft = false;
    bool bottomToTop = false;
    /// Layers line up as in the editor when the middle of the view is here.
    Vec2 parallaxOrigin;
    std::optional<Color> background;
    /// Tiled's class.
    std::string type;
    Json properties;
    /// By `Tile::id`, so the first is never drawn.
    std::vector<TileKind> kinds = std::vector<TileKind>(1);
    /// Back to front.
    std::vector<MapLayer> layers;
    /// On an oblique map, how far each row lies to the right of the one above, and each column below the one
    /// before.
    Vec2 skew;
    /// The size of an LDtk level, which may end inside a cell; otherwise zero.
    Vec2 pixelSize;

    /// A tile's kind; an empty one for no tile or an unknown one.
    const TileKind& kind(Tile tile) const;
    /// Adds a kind of tile, and returns a tile of that kind.
    Tile addKind(TileKind kind);
    /// The first layer with this name, or null.
    MapPointer<MapLayer> layer(std::string_view name) const;
    /// The first object in any layer with this name or ID, or null.
    MapPointer<MapObject> object(std::string_view name) const;
    MapPointer<MapObject> object(int id) const;

    /// The upright box around a cell. On an oblique map, the box of `tileSize` at the cell's bottom-left
    /// corner, where its picture stands.
    Rect cellBounds(Vec2i cell) const;
    /// The cell that holds a point.
    Vec2i cellAt(Vec2 point) const;
    /// The box of `pixelSize`, or else around the cells of all tile layers, or of `size` if there are none.
    Rect bounds() const;
};

/// A property that is a colour, or `fallback` if it is none.
Color propertyColor(const Json& property, Color fallback = colors::white);

/// Reads a Tiled map (.tmx, .tmj or .json). `readFile` is asked for the bytes at `path`, and then for each
/// tileset and template. It is asked for tile sheets too, to learn their sizes, but may refuse those. If
/// `path` is a file on disk, it is also asked for the Tiled project beside or above the map, which has the
/// default values of classes. In a scene, `Loader::tileMap` does all this for you.
///
/// It also reads a level that the asset step made from an LDtk project, as "world.ldtk#LEVEL".
///
/// An error names the file, the place and the cause. The limits are those of `parseJson` and `parseXml`, 32
/// MB of files, 300,000 kinds of tile, and 128 MB for the result: about 8 million cells or 200,000 objects.
Result<TileMap> readTileMap(std::string_view path,
                            const Function<Result<std::string>(const std::string& path)>& readFile);

} // namespace skiff
