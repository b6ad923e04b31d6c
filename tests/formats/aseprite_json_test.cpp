#include "formats/atlas.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <gtest/gtest.h>

using namespace skiff;

namespace {

struct SavedTag {
    const char* name;
    int from;
    int to;
    const char* direction = "forward";
    const char* repeat = "0";
};

/// Each animation as "NAME=" and the places of its frames in the sheet. `names` has a "|" between two.
std::string playedBy(std::string_view names, const std::vector<SavedTag>& tags,
                     const char* version = "1.3.7") {
    Json sheet;
    for (const std::string_view name : split(names, '|'))
        sheet.edit("frames").push(
            Json::object({{"filename", name}, {"frame", Json::object({{"w", 1}, {"h", 1}})}}));
    for (const auto& [name, from, to, direction, repeat] : tags) {
        sheet.edit("meta")
            .set("version", version)
            .edit("frameTags")
            .push(Json::object(
                {{"name", name}, {"from", from}, {"to", to}, {"direction", direction}, {"repeat", repeat}}));
    }
    const auto atlas = detail::parseAtlas(sheet.toText(), "a.json");
    if (!atlas) return atlas.error().message;
    std::string played;
    for (const detail::AtlasAnimation& animation : atlas->animations) {
        played += concat(played.empty() ? "" : " ", animation.name, '=');
        for (const auto& step : animation.steps) played += concat(step.index);
    }
    return played;
}

} // namespace

TEST(AsepriteJson, TagsSkipTheFramesThatIgnoreEmptyLeftOut) {
    const char* names = "crab 0.aseprite|crab 2.aseprite|crab 3.aseprite|crab 4.aseprite";
    EXPECT_EQ(playedBy(names, {{"blink", 0, 2}, {"walk", 3, 4}}), "blink=01 walk=23");
    EXPECT_EQ(playedBy(names, {{"blink", 0, 2}}), "blink=01");
    EXPECT_EQ(playedBy(names, {{"gone", 1, 1}, {"end", 4, 6}}), "end=3");
    EXPECT_EQ(playedBy("crab 1.ase|crab 2.ase|crab 3.ase", {{"blink", 0, 2}}), "blink=01");
    // Version 1.2 had moved them already.
    EXPECT_EQ(playedBy(names, {{"blink", 0, 1}, {"walk", 2, 3}}, "1.2.16"), "blink=01 walk=23");
}

TEST(AsepriteJson, AnExportOfSomeTagsHasThoseAndTheOnesInside) {
    const std::vector<SavedTag> tags{{"idle", 0, 1}, {"walk", 2, 4}, {"step", 3, 4}};
    EXPECT_EQ(playedBy("crab #walk 0.aseprite|crab #walk 1.aseprite|crab #walk 2.aseprite", tags),
              "walk=012 step=12");
    EXPECT_EQ(playedBy("crab #idle 0.ase|crab #idle 1.ase|crab #step 0.ase|crab #step 1.ase", tags),
              "idle=01 step=23");
}

TEST(AsepriteJson, EachSpriteOrLayerOfASheetHasItsOwnTags) {
    EXPECT_EQ(playedBy("crab 0.ase|crab 1.ase|fish 0.ase|fish 1.ase|fish 2.ase",
                       {{"idle", 0, 1}, {"idle", 0, 0}, {"swim", 1, 2}}),
              "idle=01 crab/idle=01 fish/idle=2 swim=34 fish/swim=34");
    EXPECT_EQ(playedBy("crab_0|crab_1|fish_0|fish_1", {{"walk", 0, 1}, {"swim", 0, 1}}),
              "walk=01 crab/walk=01 swim=23 fish/swim=23");
    EXPECT_EQ(playedBy("a (body) 0.ase|a (body) 1.ase|a (eyes) 1.ase", {{"walk", 0, 1}}),
              "walk=01 a (body)/walk=01 a (eyes)/walk=2");
    testing::internal::CaptureStderr();
    playedBy("crab 0.ase|fish 0.ase", {{"idle", 0, 0}});
    EXPECT_TRUE(testing::internal::GetCapturedStderr().starts_with(
        "a.json: the file does not tell which of its 2 sprites"));
}

TEST(AsepriteJson, NamesInAMakersOwnFormatLeaveTagsInPlace) {
    const std::vector<SavedTag> tags{{"idle", 0, 1}, {"walk", 2, 3}};
    for (const char* names : {"idle|idle|walk|walk", "idle_0|idle_1|walk_0|walk_1", "1|2|3|4",
                              "idle0.png|idle1.png|walk2.png|walk3.png", "hit1|hit1|hit2|hit2"})
        EXPECT_EQ(playedBy(names, tags), "idle=01 walk=23") << names;
}

TEST(AsepriteJson, SortedKeysPlayInTheOrderOfTheirNumbers) {
    const auto atlas = detail::parseAtlas(
        R"({"frames": {"a 10.ase": {"frame": {"w": 1, "h": 1}}, "a 9.ase": {"frame": {"w": 1, "h": 1}}},
        "meta": {"frameTags": [{"name": "b", "from": 9, "to": 10}]}})",
        "a.json");
    const auto& steps = atlas->animations.at(0).steps;
    EXPECT_EQ(steps.at(0).frame + ", " + steps.at(1).frame, "a 9.ase, a 10.ase");
}

TEST(AsepriteJson, EachLegOfAPingPongIsOneRepeat) {
    EXPECT_EQ(playedBy("a|b|c", {{"w", 0, 2, "pingpong", "1"}}), "w=012");
    EXPECT_EQ(playedBy("a|b|c", {{"w", 0, 2, "pingpong", "2"}}), "w=01210");
    EXPECT_EQ(playedBy("a|b|c", {{"w", 0, 2, "pingpong", "3"}}), "w=0121012");
    EXPECT_EQ(playedBy("a|b|c", {{"w", 0, 2, "pingpong_reverse", "3"}}), "w=2101210");
    EXPECT_EQ(playedBy("a|b|c", {{"w", 0, 2, "pingpong", "2000000000"}}),
              "a.json: tag \"w\" passes the limit of a million steps");
}
