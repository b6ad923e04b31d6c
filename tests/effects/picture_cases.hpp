#pragma once

// Scenes of 64x64 with the colours that they must show. The native tests and the browser's draw the same
// ones.

#include <skiff/core/curve.hpp>
#include <skiff/nodes/effects.hpp>
#include <skiff/nodes/lighting.hpp>
#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/skiff.hpp>

namespace skiff::pictures {

inline constexpr Color red = rgb(0xff0000);
inline constexpr Color green = rgb(0x00ff00);
inline constexpr Color blue = rgb(0x0000ff);
inline constexpr Color white = colors::white;
inline constexpr Color black = colors::black;

struct Sample {
    Vec2i at;
    Color color;
    int tolerance = 3;
};

struct Case {
    std::string_view name;
    void (*build)(Scene&);
    std::vector<Sample> samples;
    /// What Canvas 2D shows, where that is something else.
    std::vector<Sample> withoutGl{};
};

/// The picture is looked at this long after its scene was made.
inline constexpr int ticksToShow = 4;

/// 16x16: red and green above, and blue and white below.
inline Frame quarters(Scene& scene) {
    Grid<Color> pixels({16, 16});
    pixels.forEachCell(
        [&](Vec2i at) { pixels[at] = at.y < 8 ? (at.x < 8 ? red : green) : (at.x < 8 ? blue : white); });
    return scene.assets().addImage("quarters", pixels);
}

inline Frame plain(Scene& scene, std::string_view key, Color color, int side = 16) {
    return scene.assets().addImage(key, Grid<Color>({side, side}, color));
}

/// A white square of 16 in the middle of the screen.
inline Sprite square(Scene& scene) {
    return scene.add.sprite({32, 32}, plain(scene, "white", white));
}

inline Sprite floorOf(Scene& scene, Color color) {
    return scene.add.sprite({32, 32}, plain(scene, "floor", color, 64));
}

/// Lets a program add its own controls to every case.
inline void (*onCreate)(Scene&) = nullptr;

class CaseScene : public Scene {
public:
    explicit CaseScene(void (*build)(Scene&)) : build_(build) {}

private:
    void preload(Loader& load) override {
        load.shader("coordinates", "coordinates.glsl");
        load.shader("mixer", "mixer.glsl");
    }

    void create() override {
        setScaling({Scale::Fit, {64, 64}});
        add.to(backdrop()).sprite({32, 32}, plain(*this, "black", black, 64));
        if (onCreate != nullptr) onCreate(*this);
        build_(*this);
    }

    void (*build_)(Scene&);
};

/// Leaves a red scene for a blue one. It is half way when it is looked at.
inline SceneChange leaveRed(Scene& scene) {
    floorOf(scene, red);
    return scene.start<CaseScene>(
        +[](Scene& next) { next.add.sprite({32, 32}, plain(next, "blue", blue, 64)); });
}

inline constexpr Duration crossing = ticks(2 * ticksToShow);

inline void addViewCases(std::vector<Case>& all) {
    all.push_back(
        {"a split screen shows one world twice",
         [](Scene& scene) {
             scene.add.sprite({100, 100}, quarters(scene));
             scene.camera().setArea(Rect{0, 0, 32, 64});
             scene.camera().setPosition({100, 100});
             scene.addView({.area = {32, 0, 32, 64}, .zoom = 3, .rotation = 90_deg});
         },
         {{{12, 28}, red}, {{20, 36}, white}, {{30, 28}, black}, {{34, 12}, green}, {{62, 52}, blue}}});
    all.push_back({"a round minimap leaves out what it ignores",
                   [](Scene& scene) {
                       floorOf(scene, red);
                       const Sprite secret = square(scene);
                       const Camera map =
                           scene.addView({.area = {0, 0, 24, 24}, .zoom = 0.25F, .background = green});
                       map.ignore(secret).ignore(scene.backdrop());
                       map.setMask(scene.add.to(scene.hud()).circle({12, 12}, 12));
                   },
                   {{{12, 12}, red}, {{12, 2}, green}, {{1, 1}, red}, {{32, 32}, white}}});
    all.push_back({"a pixel grid keeps shapes to the art's pixels and scrolls between them",
                   [](Scene& scene) {
                       scene.add.sprite({8.4F, 8}, plain(scene, "white", white));
                       scene.add.rectangle({-2, 0.25F}, {2, 0.5F});
                       scene.camera().setZoom(8);
                       scene.camera().setPosition({0.25F, 0});
                       scene.camera().setPixelGrid(true);
                   },
                   {{{29, 40}, black},
                    {{30, 40}, white},
                    {{10, 32}, rgb(0x808080), 40},
                    {{10, 39}, rgb(0x808080), 40}}});
    all.push_back({"a view flashes",
                   [](Scene& scene) { scene.camera().flash(green, ticks(2 * ticksToShow)); },
                   {{{1, 1}, rgb(0x008000)}}});
    all.push_back({"a cross-fade",
                   [](Scene& scene) { leaveRed(scene).crossFade(crossing); },
                   {{{32, 32}, rgb(0x800080)}}});
    all.push_back({"a wipe",
                   [](Scene& scene) { leaveRed(scene).wipe(crossing, {0, 1}); },
                   {{{5, 28}, blue}, {{60, 36}, red}}});
    all.push_back({"an iris",
                   [](Scene& scene) { leaveRed(scene).iris(crossing); },
                   {{{32, 32}, blue}, {{32, 12}, blue}, {{32, 5}, red}, {{2, 61}, red}}});
    all.push_back({"a slide",
                   [](Scene& scene) { leaveRed(scene).slide(crossing); },
                   {{{31, 5}, red}, {{32, 60}, blue}}});
}

inline void addCanvasCases(std::vector<Case>& all) {
    all.push_back({"a canvas keeps nodes and paint, is erased, and is a sprite's picture",
                   [](Scene& scene) {
                       const Canvas canvas = scene.add.canvas({8, 8}, {32, 32});
                       const Sprite stamp = scene.add.sprite({16, 16}, quarters(scene));
                       canvas.draw(stamp);
                       stamp.destroy();
                       scene.after(scene, ticks(2), [canvas] {
                           canvas.draw([](const Painter& painter) {
                               painter.rectangle({16, 16, 16, 16}, {.fill = green});
                           });
                           canvas.erase([](const Painter& painter) { painter.circle({{24, 24}, 4}, {}); });
                       });
                       scene.add.sprite({52, 52}, canvas.frame()).setScale(0.5F);
                   },
                   {{{10, 10}, red},
                    {{10, 20}, blue},
                    {{26, 26}, green},
                    {{32, 32}, black},
                    {{45, 45}, red},
                    {{53, 53}, green}}});
    all.push_back({"a canvas takes text, effects and itself",
                   [](Scene& scene) {
                       const Canvas canvas = scene.add.canvas({}, {64, 64});
                       const auto paint = [&scene, canvas] {
                           canvas.clear(blue);
                           canvas.draw([](const Painter& painter) {
                               painter.text({16, 16}, "\u2588", {.size = 24, .color = red});
                           });
                           canvas.draw(scene.world().find("cut"));
                           canvas.draw(canvas);
                       };
                       const Sprite cut = scene.add.sprite({48, 48}, plain(scene, "white", white));
                       cut.setTag("cut");
                       cut.setMask(scene.add.circle({48, 48}, 6));
                       cut.setVisible(false);
                       paint();
                       canvas.onLost(paint);
                   },
                   {{{16, 16}, red}, {{48, 48}, white}, {{41, 41}, blue}}});
    all.push_back({"a picture of pixels changes where it is shown",
                   [](Scene& scene) {
                       scene.add.sprite({32, 32}, plain(scene, "changing", red));
                       scene.after(scene, ticks(2),
                                   [&scene] { plain(scene, "changing", green.withAlpha(0.5F)); });
                   },
                   {{{32, 32}, rgb(0x008000)}}});
    all.push_back({"an unloaded picture is magenta",
                   [](Scene& scene) {
                       scene.add.sprite({32, 32}, plain(scene, "brief", red));
                       scene.after(scene, ticks(2), [&scene] { scene.assets().unload("brief"); });
                   },
                   {{{32, 32}, rgb(0xff00ff)}}});
    all.push_back({"groups fade as one, cached or not",
                   [](Scene& scene) {
                       for (const float y : {16.0F, 48.0F}) {
                           const Group group = scene.add.group({32, y});
                           scene.add.to(group).sprite({-4, 0}, plain(scene, "red", red));
                           const Sprite front =
                               scene.add.to(group).sprite({4, 0}, plain(scene, "white", white));
                           front.setTint(green);
                           group.setAlpha(0.5F);
                           y < 32 ? group.setFadesAsOne(true) : group.setCached(true);
                           scene.after(scene, ticks(3), [group] { group.move({8, 0}); });
                       }
                   },
                   {{{30, 16}, rgb(0x800000)},
                    {{40, 16}, rgb(0x008000)},
                    {{30, 48}, rgb(0x800000)},
                    {{40, 48}, rgb(0x008000)},
                    {{26, 48}, black}}});
    all.push_back(
        {"a still group keeps its order as the camera moves",
         [](Scene& scene) {
             const Group group = scene.add.group();
             const Frame frame = plain(scene, "white", white);
             for (int i = 199; i >= 0; --i)
                 scene.add.to(group).sprite(toVec2({8 * i, 32}), frame).setTint(i % 2 == 0 ? red : green);
             group.setStill(true);
             scene.every(scene, ticks(1),
                         [&scene] { scene.camera().setPosition(scene.camera().position() + Vec2{10, 0}); });
         },
         {{{1, 32}, green}, {{7, 32}, green}, {{8, 32}, red}, {{63, 32}, red}, {{8, 10}, black}}});
}

inline void addShaderCases(std::vector<Case>& all) {
    all.push_back({"a shader's uv runs from 0 to 1 across a node, however it lies",
                   [](Scene& scene) {
                       const Sprite sprite = square(scene);
                       sprite.teleport({48, 0});
                       sprite.setScale(4);
                       sprite.setRotation(90_deg);
                       sprite.addEffect(Shader{"coordinates"});
                   },
                   {{{16, 0}, rgb(0x81fd00)}, {{48, 31}, rgb(0xfd7e00)}, {{15, 0}, black}},
                   {{{16, 0}, white}, {{15, 0}, black}}});
    all.push_back({"a tween drives a uniform, and alpha is straight",
                   [](Scene& scene) {
                       const Sprite sprite =
                           scene.add.sprite({32, 32}, plain(scene, "faint", red.withAlpha(0.5F)));
                       scene.tween(sprite)
                           .parameter(sprite.addEffect(Shader{"mixer"}), "position", 1)
                           .over(ticks(2 * ticksToShow));
                   },
                   {{{32, 32}, rgb(0x404000)}},
                   {{{32, 32}, rgb(0x800000)}}});
    all.push_back({"a shader on a group reads another texture, which repeats",
                   [](Scene& scene) {
                       const Group group = scene.add.group();
                       scene.add.to(group).sprite({32, 32}, plain(scene, "floor", red, 64));
                       group.addEffect(Shader{"mixer"}).set("pattern", quarters(scene));
                   },
                   {{{24, 8}, green}, {{40, 24}, blue}, {{56, 56}, white}},
                   {{{24, 8}, red}}});
    all.push_back({"a shader on a view reads other pixels, and leaves the HUD",
                   [](Scene& scene) {
                       scene.add.sprite({8, 8}, quarters(scene));
                       scene.add.to(scene.hud()).sprite({8, 56}, quarters(scene));
                       scene.camera().addEffect(Shader{"mixer"}).set("mirrored", 1);
                   },
                   {{{60, 2}, red}, {{2, 2}, black}, {{2, 50}, red}},
                   {{{2, 2}, red}}});
}

inline void addEffectCases(std::vector<Case>& all) {
    const std::vector<Sample> plainSquare{{{24, 24}, white}, {{23, 32}, black}};
    all.push_back(
        {"a flash colours a sprite, a shape and no neighbour",
         [](Scene& scene) {
             scene.add.sprite({8, 8}, quarters(scene)).flash(green, 1s);
             scene.add.sprite({24, 8}, quarters(scene));
             const Group group = scene.add.group();
             scene.add.to(group).circle({32, 40}, 10, {.fill = red});
             group.flash(blue.withAlpha(0.5F), 1s);
             scene.add.sprite({56, 8}, quarters(scene)).flash(green, ticks(ticksToShow));
         },
         {{{2, 2}, green}, {{18, 2}, red}, {{32, 40}, rgb(0x800080)}, {{23, 31}, black}, {{50, 2}, red}}});
    all.push_back({"an outline is as wide as it says, with round corners",
                   [](Scene& scene) { square(scene).addEffect(Outline{.width = 6, .color = red}); },
                   {{{24, 24}, white},
                    {{18, 32}, red},
                    {{17, 32}, black},
                    {{32, 45}, red},
                    {{32, 46}, black},
                    {{20, 20}, red},
                    {{18, 18}, black}},
                   plainSquare});
    all.push_back(
        {"a glow fades outward",
         [](Scene& scene) { square(scene).addEffect(Glow{.radius = 8, .color = green, .strength = 1}); },
         {{{32, 32}, white}, {{23, 32}, rgb(0x006e00), 8}, {{19, 32}, rgb(0x002000), 8}, {{8, 32}, black}},
         plainSquare});
    all.push_back({"a drop shadow falls in from a node that is off the screen",
                   [](Scene& scene) {
                       const Sprite sprite = square(scene);
                       sprite.teleport({-10, 32});
                       sprite.addEffect(DropShadow{.offset = {20, 4}, .radius = 0, .color = red});
                   },
                   {{{2, 28}, red}, {{17, 43}, red}, {{18, 43}, black}, {{2, 27}, black}},
                   {{{2, 28}, black}}});
    all.push_back({"a blur is Gaussian, and keeps a view's edges bright",
                   [](Scene& scene) {
                       scene.add.rectangle({0, 32}, {64, 200});
                       scene.camera().addEffect(Blur{12});
                   },
                   {{{0, 0}, white},
                    {{25, 0}, rgb(0xdbdbdb), 8},
                    {{31, 63}, rgb(0x888888), 8},
                    {{38, 32}, rgb(0x242424), 8},
                    {{63, 32}, black}},
                   {{{31, 32}, white}}});
    all.push_back({"bloom spreads only what is bright",
                   [](Scene& scene) {
                       square(scene).teleport({12, 32});
                       scene.add.sprite({52, 32}, plain(scene, "dim", rgb(0x600000)));
                       scene.addEffect(Bloom{.radius = 8});
                   },
                   {{{21, 32}, rgb(0x565656), 10}, {{42, 32}, black}, {{52, 32}, rgb(0x600000)}},
                   {{{21, 32}, black}}});
    all.push_back({"effects chain in the order that they were added",
                   [](Scene& scene) {
                       square(scene)
                           .addEffect(Outline{.width = 2, .color = red})
                           .addEffect(ColorMatrix::hue(120_deg).then(ColorMatrix::brightness(0.5F)));
                   },
                   {{{22, 32}, rgb(0x008000)}, {{32, 32}, rgb(0x808080)}},
                   plainSquare});
    all.push_back({"a palette swap changes only its colours",
                   [](Scene& scene) {
                       scene.add.sprite({32, 32}, quarters(scene))
                           .addEffect(PaletteSwap{{red, blue}, {blue, rgb(0xffff00)}});
                   },
                   {{{26, 26}, blue}, {{26, 38}, rgb(0xffff00)}, {{38, 26}, green}},
                   {{{26, 26}, red}}});
    all.push_back({"pixelating fills blocks from their middles",
                   [](Scene& scene) {
                       scene.add.rectangle({40, 40}, {4, 4}, {.fill = red});
                       scene.camera().addEffect(Pixelate{16});
                   },
                   {{{32, 32}, red}, {{47, 47}, red}, {{48, 47}, black}, {{31, 32}, black}},
                   {{{32, 32}, black}}});
    all.push_back({"displacement shifts by its map",
                   [](Scene& scene) {
                       square(scene).addEffect(Displacement{plain(scene, "map", rgb(0xff8000)), {10, 10}});
                   },
                   {{{33, 32}, black}, {{34, 24}, white}, {{49, 39}, white}, {{50, 39}, black}},
                   plainSquare});
    all.push_back({"a dissolve runs from whole to gone",
                   [](Scene& scene) {
                       for (const float amount : {0.0F, 1.0F}) {
                           const Sprite sprite = square(scene);
                           sprite.teleport({16 + 32 * amount, 32});
                           sprite.addEffect(Dissolve{.amount = amount, .grain = 2, .rim = red});
                       }
                   },
                   {{{10, 26}, white},
                    {{16, 32}, white},
                    {{21, 37}, white},
                    {{42, 26}, black},
                    {{48, 32}, black},
                    {{53, 37}, black}},
                   {{{48, 32}, white}}});
    all.push_back({"a vignette shades the corners",
                   [](Scene& scene) {
                       floorOf(scene, white);
                       scene.camera().addEffect(Vignette{.strength = 1, .color = blue});
                   },
                   {{{32, 32}, white}, {{0, 63}, blue}},
                   {{{0, 63}, white}}});
    all.push_back({"a CRT has lines and round corners",
                   [](Scene& scene) {
                       floorOf(scene, white);
                       scene.addEffect(Crt{.curvature = 0.3F, .scanlines = 1, .lineHeight = 16});
                   },
                   {{{32, 32}, black, 6}, {{32, 24}, white, 6}, {{0, 8}, black}},
                   {{{32, 32}, white}}});
    all.push_back({"masks cut inside and outside, softly and with an effect",
                   [](Scene& scene) {
                       const Sprite left = scene.add.sprite({16, 32}, plain(scene, "red", red, 32));
                       left.setMask(scene.add.circle({16, 32}, 8, {.fill = white.withAlpha(0.5F)}));
                       const Group right = scene.add.group({48, 32});
                       scene.add.to(right).sprite({}, plain(scene, "green", green, 32));
                       right.setMask(scene.add.to(right).sprite({}, plain(scene, "white", white)),
                                     MaskMode::Outside);
                       right.addEffect(ColorMatrix{});
                   },
                   {{{16, 32}, rgb(0x800000)},
                    {{9, 25}, black},
                    {{2, 18}, black},
                    {{40, 24}, black},
                    {{39, 24}, green}}});
}

inline void addLightCases(std::vector<Case>& all) {
    all.push_back({"ambient, point and cone lights, and what is in front of the dark",
                   [](Scene& scene) {
                       floorOf(scene, rgb(0x808080));
                       scene.use<Lighting>().setAmbient(rgb(0x000080));
                       const Sprite carrier = square(scene);
                       carrier.teleport({8, 56});
                       carrier.setDepth(2e6F);
                       scene.add.light(carrier, {.radius = 200, .color = green, .cone = 40_deg});
                       scene.add.light({32, 16}, {.radius = 24, .color = red});
                   },
                   {{{32, 16}, rgb(0x800040), 5},
                    {{44, 16}, rgb(0x440040), 5},
                    {{62, 2}, rgb(0x000040)},
                    {{48, 56}, rgb(0x007640), 16},
                    {{4, 56}, white}}});
    all.push_back({"tiles cast soft shadows, and are lit themselves",
                   [](Scene& scene) {
                       floorOf(scene, white);
                       plain(scene, "white", white, 8);
                       TileMap map{.size = {8, 8}, .tileSize = {8, 8}};
                       const Tile wall = map.addKind({.image = "white"});
                       map.layers.push_back({.name = "walls", .tiles = Grid<Tile>(map.size)});
                       const TileMapView view(scene, map);
                       scene.use<Lighting>().setAmbient(black).castShadows(view, "walls");
                       scene.after(scene, ticks(2), [view, wall] {
                           for (int cell = 0; cell < 8; ++cell)
                               view.setTile("walls", {2 + cell % 2, 4 + cell / 2}, wall);
                       });
                       scene.add.light({0, 30}, {.radius = 2000, .softness = 16});
                   },
                   {{{28, 44}, white, 6},
                    {{40, 44}, black},
                    {{60, 36}, black},
                    {{60, 26}, rgb(0x808080), 20},
                    {{60, 10}, white, 6}},
                   {{{40, 44}, white, 6}}});
    all.push_back({"a shape casts a shadow, but not from a light inside it",
                   [](Scene& scene) {
                       floorOf(scene, white);
                       const Group casters = scene.add.group();
                       scene.add.to(casters).circle({32, 32}, 6);
                       scene.add.to(casters).rectangle({8, 32}, {8, 8});
                       scene.use<Lighting>().setAmbient(black).castShadows(casters);
                       scene.add.light({8, 32}, {.radius = 2000, .softness = 0});
                   },
                   {{{20, 32}, white, 6}, {{56, 32}, black}, {{56, 41}, black}, {{56, 49}, white, 6}},
                   {{{56, 32}, white, 6}}});
    all.push_back({"a normal map follows its sprite's turns and flips",
                   [](Scene& scene) {
                       floorOf(scene, rgb(0x404040));
                       const Frame tile = plain(scene, "tile", rgb(0x404040));
                       // It leans up, at 37 degrees.
                       plain(scene, "leaning", rgb(0x80cce6));
                       scene.add.sprite({8, 32}, tile);
                       scene.add.sprite({24, 32}, tile).setFlip(false, true);
                       scene.add.sprite({40, 32}, tile).setRotation(90_deg);
                       scene.use<Lighting>().setAmbient(black).setNormalMap("tile", "leaning");
                       scene.add.light({32, -968}, {.radius = 10000, .height = 1000});
                   },
                   {{{8, 32}, rgb(0x575757), 5},
                    {{24, 32}, rgb(0x0d0d0d), 5},
                    {{40, 32}, rgb(0x323232), 5},
                    {{56, 32}, rgb(0x3f3f3f), 5}},
                   {{{8, 32}, rgb(0x3f3f3f), 5}}});
}

inline void addMeshCases(std::vector<Case>& all) {
    all.push_back(
        {"a mesh bends its picture",
         [](Scene& scene) {
             const std::array<MeshVertex, 3> corners{
                 {{{0, 0}, {0, 0}}, {{64, 0}, {1, 0}}, {{0, 64}, {0, 1}}}};
             scene.add.mesh({}, quarters(scene), corners).vertices()[1].position.y = 16;
         },
         {{{8, 12}, red}, {{44, 18}, green}, {{8, 44}, blue}, {{44, 4}, black}, {{50, 50}, black}}});
    all.push_back(
        {"a rope follows a curve",
         [](Scene& scene) {
             scene.add.rope({}, Curve({8, 40}).arcAround({32, 40}, 180_deg).points(),
                            {.frame = quarters(scene), .width = 12});
         },
         {{{12, 21}, red}, {{17, 25}, blue}, {{51, 21}, green}, {{46, 25}, white}, {{32, 36}, black}}});
    all.push_back({"a trail lies where its node has been",
                   [](Scene& scene) {
                       const Group mover = scene.add.group({8, 32});
                       scene.add.trail(mover, ticks(2),
                                       {.width = 8, .endWidth = 8, .color = green, .endColor = green});
                       scene.tween(mover).x(56).over(ticks(ticksToShow));
                   },
                   {{{54, 32}, green}, {{34, 29}, green}, {{30, 32}, black}, {{44, 38}, black}}});
    all.push_back(
        {"a strip fills the area between two lines",
         [](Scene& scene) {
             scene.add.drawing({}, [](const Painter& painter) {
                 painter.strip(std::array<Vec2, 3>{{{0, 8}, {32, 40}, {64, 8}}},
                               std::array<Vec2, 3>{{{0, 56}, {32, 56}, {64, 56}}}, {.fill = green});
             });
         },
         {{{4, 20}, green}, {{32, 30}, black}, {{32, 48}, green}, {{60, 54}, green}, {{32, 58}, black}}});
    all.push_back({"a polygon has holes and a gradient",
                   [](Scene& scene) {
                       const std::array<Vec2, 5> outline{{{0, 0}, {64, 0}, {64, 64}, {32, 48}, {0, 64}}};
                       const std::array holes{std::vector<Vec2>{{8, 8}, {24, 8}, {24, 24}, {8, 24}}};
                       const Frame rings = scene.assets().gradient(
                           {{{0, red}, {0.5F, green}, {1, blue}}, {0.5F, 0.5F}, {1, 0.5F}, true});
                       scene.add.polygon({}, outline, holes, {.picture = rings});
                   },
                   {{{32, 32}, red, 14},
                    {{47, 32}, green, 14},
                    {{62, 2}, blue},
                    {{8, 8}, black},
                    {{23, 23}, black},
                    {{32, 56}, black}}});
}

inline std::vector<Case> allCases() {
    std::vector<Case> all;
    for (const auto add :
         {addViewCases, addCanvasCases, addShaderCases, addEffectCases, addLightCases, addMeshCases})
        add(all);
    return all;
}

} // namespace skiff::pictures
