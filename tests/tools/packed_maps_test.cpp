#include "formats/packed_map.hpp"
#include "tools/packing.hpp"

namespace skiff::tools {
namespace {

using detail::packMap;
using detail::unpackMap;

void describeTo(std::string& out, const auto&... values) {
    const auto one = [&]<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, std::string>)
            out += value;
        else if constexpr (std::is_same_v<Value, Json>)
            out += value.toText();
        else if constexpr (std::is_same_v<Value, std::optional<Color>>)
            out += value ? testing::PrintToString(*value) : "none";
        else
            out += testing::PrintToString(value);
        out += '\n';
    };
    (one(values), ...);
}

void describeObjects(std::string& out, const std::vector<MapObject>& objects) {
    for (const MapObject& o : objects) {
        describeTo(out, o.id, o.name, o.type, o.properties, o.shape, o.position, o.box, o.rotation, o.points,
                   o.tile, o.visible, o.alpha, o.label.text, o.label.size, o.label.color, o.label.bold,
                   o.label.wrap, o.label.align);
    }
}

void describeLayers(std::string& out, const std::vector<MapLayer>& layers) {
    for (const MapLayer& l : layers) {
        describeTo(out, l.name, l.kind, l.type, l.group, l.properties, l.visible, l.alpha, l.tint, l.offset,
                   l.parallax, l.tiles.size(), l.firstCell, l.sortByY, l.image, l.frame, l.clearColor,
                   l.repeatX, l.repeatY, l.blend, l.tileSize);
        for (const Tile tile : l.tiles) describeTo(out, tile);
        describeObjects(out, l.objects);
        describeLayers(out, l.overlays);
    }
}

std::string everythingIn(const TileMap& m) {
    std::string out;
    describeTo(out, m.size, m.tileSize, m.orientation, m.staggerColumns, m.staggerEven, m.hexSide,
               m.rightToLeft, m.bottomToTop, m.parallaxOrigin, m.background, m.type, m.properties, m.skew,
               m.pixelSize);
    for (const TileKind& k : m.kinds) {
        describeTo(out, k.image, k.frame, k.area, k.size, k.offset, k.type, k.properties, k.clearColor);
        for (const TileKind::Step& step : k.animation) describeTo(out, step.id, step.time.count());
        describeObjects(out, k.shapes);
    }
    describeLayers(out, m.layers);
    return out;
}

TEST(PackedMaps, HoldAllThatWasRead) {
    const std::vector<std::string> paths = fixtures::filesWith(fixtures::folder + "maps", "orientation");
    ASSERT_GE(paths.size(), 10U);
    for (const std::string& path : paths) {
        TileMap map = must(readTileMap(path, fixtures::read));
        map.layers[0].overlays = {map.layers.back()};
        EXPECT_EQ(everythingIn(must(unpackMap(packMap(map), path))), everythingIn(map)) << path;
    }
}

TEST(PackedMaps, AreRefusedIfCutShortOrFromAnEditor) {
    const std::string path = fixtures::folder + "maps/level.tmx";
    const std::string bytes = packMap(must(readTileMap(path, fixtures::read)));
    for (std::size_t size = 0; size < bytes.size(); size += 7)
        EXPECT_FALSE(unpackMap(bytes.substr(0, size), "a")) << size;
    EXPECT_EQ(unpackMap(*fixtures::read(path), "a.tmx").error().message,
              "a.tmx: with PACKED_ONLY, a map must come from this build's asset step");
}

TEST_F(Pack, PackedOnlyMapsFollowTheirTilesetsAndNeedTheirPictures) {
    const auto putTileset = [&](std::string_view type) {
        put("t.tsx",
            concat(R"(<tileset tilewidth="8" tileheight="8"><image source="t.png"/><tile id="1" type=")",
                   type, R"("/></tileset>)"));
    };
    const auto packed = [&] {
        pack({.sources = {(scratch / "in=game").string()},
              .output = scratch / "out",
              .web = true,
              .packedOnly = true});
        return must(unpackMap(got("a.tmx"), "a.tmx"));
    };
    put("a.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="t.tsx"/><layer width="1" height="1"><data encoding="csv">2</data></layer></map>)");
    putTileset("lava");
    EXPECT_EQ(failureOf(packed), "game/a.tmx: it needs game/t.png, which is not among the assets");

    put("t.png", encodePng(Picture({16, 8}, pureRed), 1));
    EXPECT_EQ(packed().kind({2}).area, (Rect{8, 0, 8, 8}));
    EXPECT_EQ(packed().kind({2}).image, "game/t.png");
    putTileset("ice");
    EXPECT_EQ(packed().kind({2}).type, "ice");

    run(true);
    EXPECT_TRUE(got("a.tmx").starts_with("<map"));
}

TEST_F(Pack, PackedOnlyFontsAreInTheTextForm) {
    put("f.json", R"({"pages": ["f.png"], "info": {"size": 8}, "common": {"lineHeight": 9, "base": 7},
"chars": [{"id": 65, "x": 0, "y": 0, "width": 4, "height": 4, "xoffset": 0, "yoffset": 0, "xadvance": 5, "page": 0}]})");
    put("f.png", encodePng(Picture({4, 4}, colors::white.withAlpha(0.5F)), 1));
    pack({.sources = {(scratch / "in=game").string()},
          .output = scratch / "out",
          .web = true,
          .packedOnly = true});
    EXPECT_TRUE(got("f.json").starts_with("info size=8\ncommon lineHeight=9 base=7\n"));
}

} // namespace
} // namespace skiff::tools
