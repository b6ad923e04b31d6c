#include "formats/atlas.hpp"
#include "formats/bitmap_font.hpp"
#include "formats/packed.hpp"
#include "formats/shader_source.hpp"
#include "tools/packing.hpp"

#include <skiff/formats/tile_map.hpp>

namespace skiff::tools {
namespace {

using detail::unpack;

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
        EXPECT_EQ(everythingIn(must(unpack<TileMap>(detail::pack(map), path))), everythingIn(map)) << path;
    }
}

TEST(PackedMaps, AreRefusedIfCutShortOrFromAnEditor) {
    const std::string path = fixtures::folder + "maps/level.tmx";
    const std::string bytes = detail::pack(must(readTileMap(path, fixtures::read)));
    for (std::size_t size = 0; size < bytes.size(); size += 7)
        EXPECT_FALSE(unpack<TileMap>(bytes.substr(0, size), "a")) << size;
    EXPECT_EQ(unpack<TileMap>(*fixtures::read(path), "a.tmx").error().message,
              "a.tmx: with PACKED_ONLY, it must come whole from this build's asset step");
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
        return must(unpack<TileMap>(got("a.tmx"), "a.tmx"));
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

TEST_F(Pack, PackedOnlyFontsAtlasesAndShadersAreReadyToUseAndOtherDataIsLeftAlone) {
    put("f.json", R"({"pages": ["f.png"], "info": {"size": 8}, "common": {"lineHeight": 9, "base": 7},
"chars": [{"id": 65, "x": 0, "y": 0, "width": 4, "height": 4, "xoffset": 0, "yoffset": 0, "xadvance": 5, "page": 0}]})");
    put("f.png", encodePng(Picture({4, 4}, colors::white.withAlpha(0.5F)), 1));
    put("a.json",
        R"({"frames": {"one": {"frame": {"x": 1, "y": 0, "w": 2, "h": 3}, "pivot": {"x": 0.5, "y": 1}}},
"animations": {"spin": ["one", "one"]}, "meta": {"image": "f.png"}})");
    const std::string shader =
        "uniform vec2 by = vec2(1, 2); vec4 effect(vec2 uv, vec4 color) { return color * by.x; }";
    put("s.glsl", shader);
    const std::string data = R"({"frame": 3, "frames": [], "lineHeight": 2})";
    put("data.json", data);
    pack({.sources = {(scratch / "in=game").string()},
          .output = scratch / "out",
          .web = true,
          .packedOnly = true});
    const auto font = must(unpack<detail::BitmapFont>(got("f.json"), "f.json"));
    EXPECT_EQ(
        concat(font.size, ' ', font.lineHeight, ' ', font.glyph('A')->advance, ' ', font.pages.at(0).image),
        "8 9 5 game/f.json.0.png");
    const auto atlas = must(unpack<detail::Atlas>(got("a.json"), "a.json"));
    EXPECT_EQ(atlas.pages.at(0).image, "game/f.png");
    EXPECT_EQ(atlas.frames.at(0).area, (Rect{1, 0, 2, 3}));
    EXPECT_EQ(atlas.frames.at(0).pivot, (Vec2{0.5F, 1}));
    EXPECT_EQ(atlas.animations.at(0).steps.at(1).index,
              must(detail::parseAtlas(must(readFile(scratch / "in/a.json")), ""))
                  .animations.at(0)
                  .steps.at(1)
                  .index);
    const auto source = must(unpack<detail::ShaderSource>(got("s.glsl"), "s.glsl"));
    EXPECT_EQ(source.fragment, must(detail::readShader(shader, "")).fragment);
    EXPECT_EQ(source.values.at(source.uniform("by")->place)[1], 2);
    EXPECT_EQ(got("data.json"), data);
    EXPECT_FALSE(unpack<detail::Atlas>(got("f.json"), "f.json"));
}

} // namespace
} // namespace skiff::tools
