#include "common/files.hpp"
#include "describe/inspect.hpp"
#include "pack/pack.hpp"
#include "support/scenes.hpp"

#include <skiff/formats/tile_map.hpp>

using namespace skiff;
using namespace skiff::tools;

namespace {

constexpr std::string_view classesProject =
    R"({"folders": ["levels"], "commands": [{"command": "private"}], "propertyTypes": [
    {"name": "Loot", "type": "class", "useAs": ["property"], "members": [
        {"name": "gold", "type": "int", "value": 1}, {"name": "gem", "type": "string", "value": "none"},
        {"name": "keys", "type": "int", "value": 2}]},
    {"name": "Foe", "type": "class", "useAs": ["layer"], "members": [{"name": "wave", "type": "int", "value": 4}]},
    {"name": "Foe", "type": "class", "useAs": ["object", "tile"], "members": [
        {"name": "health", "type": "int", "value": 30},
        {"name": "loot", "type": "class", "propertyType": "Loot", "value": {"gold": 5}}]},
    {"name": "Boss", "type": "class", "useAs": ["object"], "members": [{"name": "health", "type": "int", "value": 99}]},
    {"name": "Level", "type": "class", "useAs": ["map"], "members": [
        {"name": "music", "type": "file", "value": "sounds/cave.mp3"}]}]})";

constexpr std::string_view classesTmx = R"(<?xml version="1.0" encoding="UTF-8"?>
<map class="Level" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" tilewidth="8" tileheight="8">
  <tile id="0" type="Foe"><image source="a.png" width="8" height="8"/>
   <properties><property name="flies" type="bool" value="true"/></properties></tile>
 </tileset>
 <objectgroup name="things" class="Foe">
  <object id="1" gid="1"/>
  <object id="2" gid="1" type="Boss"/>
  <object id="3" type="Foe"><properties><property name="health" type="int" value="50"/>
   <property name="loot" type="class" propertytype="Loot"><properties><property name="gem" value="ruby"/></properties></property>
  </properties></object>
  <object id="4"><properties><property name="chest" type="class" propertytype="Loot"/></properties></object>
 </objectgroup>
</map>)";

constexpr std::string_view classesTmj =
    R"({"class": "Level", "orientation": "orthogonal", "width": 1, "height": 1,
    "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "tiles": [
        {"id": 0, "type": "Foe", "image": "a.png", "imagewidth": 8, "imageheight": 8,
         "properties": [{"name": "flies", "type": "bool", "value": true}]}]}],
    "layers": [{"type": "objectgroup", "name": "things", "class": "Foe", "objects": [
        {"id": 1, "gid": 1}, {"id": 2, "gid": 1, "type": "Boss"},
        {"id": 3, "type": "Foe", "properties": [{"name": "health", "type": "int", "value": 50},
            {"name": "loot", "type": "class", "propertytype": "Loot", "value": {"gem": "ruby"}}]},
        {"id": 4, "properties": [{"name": "chest", "type": "class", "propertytype": "Loot", "value": {}}]}]}]})";

class TiledClasses : public testing::Test {
protected:
    TiledClasses() {
        writeFile(scratch / "game/game.tiled-project", classesProject);
        writeFile(levels / "one.tmx", classesTmx);
        writeFile(levels / "one.json", classesTmj);
        writeFile(levels / "a.png", must(readFile("tests/platform/pictures/linear.png")));
    }

    static void expectDefaults(const TileMap& map) {
        const auto is = [](const Json& properties, std::string_view text) {
            EXPECT_EQ(properties.toText(), must(parseJson(text, "")).toText());
        };
        ASSERT_EQ(map.layers.size(), 1U);
        is(map.properties, R"({"music": "../sounds/cave.mp3"})");
        is(map.layers[0].properties, R"({"wave": 4})");
        constexpr std::string_view foe =
            R"({"flies": true, "health": 30, "loot": {"gold": 5, "gem": "none", "keys": 2}})";
        is(map.kind({1}).properties, foe);
        is(map.object(1)->properties, foe);
        is(map.object(2)->properties, R"({"flies": true, "health": 99})");
        is(map.object(3)->properties, R"({"health": 50, "loot": {"gem": "ruby", "gold": 5, "keys": 2}})");
        is(map.object(4)->properties, R"({"chest": {"gold": 1, "gem": "none", "keys": 2}})");
    }

    static TileMap loaded(const fs::path& assets, const std::string& path) {
        const Hooks hooks{.preload = [&](Scene& scene) { scene.loader().tileMap("map", path); }};
        const TestGame game(testConfig(), makeScene<HookScene>(hooks), {.assets = assets.string()});
        return game.scene().assets().tileMap("map");
    }

    Result<TileMap> read() const { return readTileMap((levels / "one.tmx").generic_string(), readFile); }

    ScratchFolder scratch;
    fs::path levels = scratch / "game/levels";
};

} // namespace

TEST_F(TiledClasses, DefaultsArriveFromDiskByEveryRoute) {
    for (const std::string name : {"one.tmx", "one.json"}) {
        const std::string path = (levels / name).generic_string();
        expectDefaults(must(readTileMap(path, readFile)));
        expectDefaults(loaded(levels, name));
        expectDefaults(loaded(scratch / "elsewhere", path));
        EXPECT_NE(inspectFile(path).toText().find(R"("wave":4)"), std::string::npos);
    }
    writeFile(levels / "boss.tx", R"(<template><object type="Boss"/></template>)");
    EXPECT_NE(inspectFile((levels / "boss.tx").string()).toText().find(R"("health":99)"), std::string::npos);
}

TEST_F(TiledClasses, ABuiltMapTakesThemAlongAndFollowsAChangeOfTheProject) {
    for (const bool web : {false, true}) {
        const PackOptions options{
            .sources = {levels.string()}, .output = (scratch / "out").string(), .web = web};
        writeFile(scratch / "game/game.tiled-project", classesProject);
        pack(options);
        expectDefaults(loaded(scratch / "out", "one.tmx"));
        expectDefaults(loaded(scratch / "out", "one.json"));
        EXPECT_EQ(must(readFile(scratch / "out/one.tmx")).find("private"), std::string::npos);

        std::string changed(classesProject);
        writeFile(scratch / "game/game.tiled-project", changed.replace(changed.find("99"), 2, "77"));
        pack(options);
        EXPECT_EQ(loaded(scratch / "out", "one.tmx").object(2)->properties["health"].integer(), 77);
    }
}

TEST_F(TiledClasses, AnErrorInABuiltMapNamesTheLineOfItsSource) {
    std::string map(classesTmx);
    writeFile(levels / "one.tmx", map.replace(map.find("id=\"4\""), 6, "id=\"x\""));
    pack({.sources = {levels.string()}, .output = (scratch / "out").string()});
    const auto built = readTileMap((scratch / "out/one.tmx").string(), readFile);
    EXPECT_NE(built.error().message.find("one.tmx:13: "), std::string::npos) << built.error().message;
}

TEST_F(TiledClasses, ObjectTypesFromBeforeClassesCountToo) {
    writeFile(scratch / "game/game.tiled-project",
              R"({"folders": ["."], "objectTypesFile": "objecttypes.xml"})");
    writeFile(scratch / "game/objecttypes.xml", R"(<objecttypes><objecttype name="Boss" color="#a0a0a4">
        <property name="health" type="int" default="12"/><property name="cry" type="string"/></objecttype></objecttypes>)");
    EXPECT_EQ(read()->object(2)->properties.toText(), R"({"flies":true,"health":12,"cry":""})");
}

TEST_F(TiledClasses, AProjectOfOtherFoldersIsPassedOver) {
    fs::rename(levels, scratch / "game/levels-old");
    levels = scratch / "game/levels-old";
    EXPECT_FALSE(read()->object(1)->properties.has("health"));
}

TEST_F(TiledClasses, AProjectThatIsDamagedAmbiguousOrCircularIsNamed) {
    const auto errorWith = [this](std::string_view project) {
        writeFile(scratch / "game/other.tiled-project", project);
        return read().error().message;
    };
    EXPECT_EQ(errorWith(classesProject), "");
    EXPECT_NE(errorWith("{").find("other.tiled-project:1:"), std::string::npos);
    constexpr std::string_view circular = R"({"folders": ["."], "propertyTypes": [{"name": "Foe", "members": [
        {"name": "twin", "type": "class", "propertyType": "Foe", "value": {}}]}]})";
    EXPECT_NE(errorWith(circular).find("two projects with different classes"), std::string::npos);
    fs::remove(scratch / "game/game.tiled-project");
    EXPECT_NE(errorWith(circular).find("the class \"Foe\" holds itself"), std::string::npos);
}
