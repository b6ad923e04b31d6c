#include "support/frames.hpp"

#include <skiff/nodes/tile_map_view.hpp>

namespace skiff {
namespace {

TEST_F(Frames, AMapsObjectsBecomeSpritesWithTheirFields) {
    TileMap map;
    const Tile chest = map.addKind({.image = "8", .animation = {{1, ticks(2)}, {2, ticks(2)}}});
    map.addKind({.image = "9"});
    map.layers = {{.name = "things", .kind = MapLayer::Kind::Objects, .offset = {100, 0}}};
    map.layers[0].objects = {{.type = "chest",
                              .properties = Json::object({{"gold", 5}}),
                              .position = {10, 40},
                              .box = {10, 20, 40, 20},
                              .rotation = 90_deg,
                              .tile = chest},
                             {.name = "start", .position = {7, 8}, .box = {7, 8, 0, 0}}};
    const TileMapView view(*scene, map);
    const std::vector<Sprite> chests = view.spawn("chest");
    ASSERT_EQ(chests.size(), 1U);
    game->advance(2);
    ASSERT_EQ(drawnAt(1).size(), 1U);
    EXPECT_EQ(drawnAt(1)[0].box, (Rect{110, 40, 20, 40}));
    EXPECT_EQ(chests[0].frame(), scene->assets().frame("9"));
    EXPECT_EQ(view.fields(game->find("chest"))["gold"].integer(), 5);

    const Sprite hero =
        view.spawn("start", {.frame = scene->assets().frame("9"), .into = scene->world()}).at(0);
    EXPECT_EQ(hero.bounds(), Rect::around({107, 8}, {9, 9}));
    EXPECT_EQ(view.objectOf(hero).name, "start");
    hero.destroy();
    EXPECT_EQ(view.objectOf(scene->add.group()).name, "");

    EXPECT_TRUE(view.spawn("dragon").empty() && view.spawn("Chest").empty());
    EXPECT_EQ(
        game->warnings(),
        std::vector<std::string>{R"(There is no map object or class named "Chest"; the nearest is "chest")"});
}

TEST(MapFields, AColourIsReadAsTiledAndLdtkWriteIt) {
    EXPECT_EQ(propertyColor("#80ff0000"), (Color{255, 0, 0, 128}));
    EXPECT_EQ(propertyColor("#0000ff"), blue);
    EXPECT_EQ(propertyColor(Json(), green), green);
}

} // namespace
} // namespace skiff
