#include "effects/drawn.hpp"

namespace skiff {
namespace {

using Effects = Drawn;

TEST_F(Effects, FlashingSpritesShareOneDrawCallWithMeshesAndTheRest) {
    const Frame frame = pictures::quarters(scene);
    for (int i = 0; i < 5000; ++i) {
        const Sprite sprite = scene.add.sprite({32, 32}, frame);
        if (i % 10 == 0) sprite.flash();
    }
    scene.add.rope({}, std::array<Vec2, 2>{{{0, 0}, {60, 60}}}, {frame});
    scene.add.mesh({}, {}, std::array<MeshVertex, 3>{{{{0, 0}}, {{9, 0}}, {{0, 9}}}});
    EXPECT_EQ(next().drawCalls, 1);
}

TEST_F(Effects, AFlashColoursItsOwnSpriteAmongUprightTurnedHiddenAndUnseenOnes) {
    const Color navy = rgb(0x000080);
    const Frame dark = pictures::plain(scene, "dark", navy, 4);
    const auto placeOf = [](int index) { return Vec2i{4 + index % 8 * 8, 4 + index / 8 * 8}; };
    for (int index = 0; index < 64; ++index) {
        const Sprite sprite = scene.add.sprite(toVec2(placeOf(index)), dark);
        if (index >= 40) sprite.setRotation(90_deg);
        if (index % 3 == 0) sprite.flash(red, 10s);
        if (index % 4 == 0) scene.add.sprite({-500, 0}, dark).flash(red, 10s);
        if (index % 25 != 24) continue;
        const Sprite hidden = scene.add.sprite({32, 32}, dark);
        hidden.flash(red, 10s);
        hidden.setVisible(false);
    }
    game.advance(2);
    const Grid<Color> picture = game.screenshot();
    for (int index = 0; index < 64; ++index)
        EXPECT_EQ(picture[placeOf(index)], index % 3 == 0 ? red : navy) << index;
}

TEST_F(Effects, AnIdleScreenWithEveryKindOfDrawingDrawsNothingUntilAParameterChanges) {
    const Sprite sprite = pictures::square(scene);
    const Effect glow = sprite.addEffect(Glow{});
    sprite.setMask(scene.add.circle({32, 32}, 20));
    sprite.flash();
    scene.add.light(sprite);
    scene.use<Lighting>().castShadows(scene.add.circle({50, 50}, 4));
    scene.add.canvas({}, {8, 8}).clear(red);
    for (const auto keep : {&Group::setStill, &Group::setCached}) {
        const Group group = scene.add.group();
        scene.add.to(group).circle({9, 9}, 4);
        (group.*keep)(true);
    }
    scene.addView({.area = {0, 0, 16, 16}, .zoom = 0.25F}).addEffect(Vignette{});
    for (int tick = 0; tick < 10; ++tick) next();
    for (int tick = 0; tick < 130; ++tick) ASSERT_FALSE(next().changed) << tick;
    glow.set("color", red);
    EXPECT_TRUE(next().changed);
    EXPECT_FALSE(next().changed);
    const Effect timed = sprite.addEffect(Shader{"mixer"});
    next();
    EXPECT_TRUE(next().changed);
    timed.set("time", 3);
    next();
    EXPECT_FALSE(next().changed);
}

TEST_F(Effects, ManyOutlinedAndMaskedGroupsShareAFewPasses) {
    for (int i = 0; i < 200; ++i) {
        const Group group = scene.add.group({32, 32});
        scene.add.to(group).circle({}, 8);
        group.addEffect(Outline{});
        group.setMask(scene.add.to(group).circle({}, 9));
    }
    game.advance();
    detail::StageState& stage = detail::StageState::of(scene);
    detail::RenderContext canvas{detail::Batcher(false), stage.services.device.text, false,
                                 &stage.services.device};
    canvas.batcher.begin({64, 64}, {});
    stage.draw({.context = &canvas}, [](const Painter&) {});
    EXPECT_EQ(canvas.batcher.finish().passes.size(), 4U);
}

TEST_F(Effects, ALaterTweenTakesAParameterOverAndHandlesGoStale) {
    const Sprite sprite = pictures::square(scene);
    const Effect effect = sprite.addEffect(Dissolve{});
    scene.tween(sprite).parameter(effect, "amount", 1).parameter(effect, "grain", 18).over(ticks(10));
    game.advance(5);
    EXPECT_FLOAT_EQ(effect.get("amount"), 0.5F);
    scene.tween(sprite).parameter(effect, "amount", 0.1F).over(ticks(2));
    game.advance(5);
    EXPECT_FLOAT_EQ(effect.get("amount"), 0.1F);
    EXPECT_FLOAT_EQ(effect.get("grain"), 18);

    const Camera view = scene.addView({.area = {0, 0, 8, 8}});
    const Effect ofView = view.addEffect(Blur{});
    view.remove();
    scene.addView({.area = {0, 0, 8, 8}}).addEffect(Blur{});
    sprite.destroy();
    EXPECT_FALSE(effect.set("amount", 1).alive());
    EXPECT_FALSE(ofView.alive());
    EXPECT_EQ(game.warnings(), std::vector<std::string>());
}

TEST_F(Effects, OneThatIsOffOrRemovedLeavesItsNodePlain) {
    const Effect effect = pictures::square(scene).addEffect(ColorMatrix::negative()).setEnabled(false);
    EXPECT_EQ(next().drawCalls, 1);
    EXPECT_EQ(at(32, 32), colors::white);
    effect.setEnabled(true);
    EXPECT_EQ(at(32, 32), colors::black);
    effect.remove();
    EXPECT_EQ(at(32, 32), colors::white);
}

TEST_F(Effects, AMistakeIsNamedAndItsNodeIsDrawnPlain) {
    ScratchFolder folder;
    ASSERT_TRUE(platform::writeFile(folder / "broken.glsl",
                                    "vec4 effect(vec2 uv, vec4 color) {\n return colour;\n}"));
    scene.loader().shader("broken", folder / "broken.glsl");
    game.advance(2);
    const Sprite sprite = pictures::square(scene);
    sprite.addEffect(Shader{"broken"}).addEffect(Shader{"mixr"});
    sprite.addEffect(Shader{"mixer"}).set("postion", 1).set("tint", 1);
    next();
    EXPECT_EQ(at(32, 32), colors::white);
    const std::vector<std::string>& warnings = game.warnings();
    ASSERT_EQ(warnings.size(), 4U);
    EXPECT_NE(warnings[0].find("\"mixer\""), std::string::npos) << warnings[0];
    EXPECT_NE(warnings[1].find("\"position\""), std::string::npos) << warnings[1];
    EXPECT_NE(warnings[2].find("takes 3 number"), std::string::npos) << warnings[2];
    EXPECT_NE(warnings[3].find("broken.glsl cannot run here"), std::string::npos) << warnings[3];
    EXPECT_NE(warnings[3].find("colour"), std::string::npos) << warnings[3];
}

TEST_F(Effects, PointersHitOnlyWhatAMaskShows) {
    const Sprite floor = pictures::floorOf(scene, red);
    int taps = 0;
    floor.onTap([&taps] { ++taps; });
    floor.setMask(scene.add.to(scene.hud()).circle({16, 16}, 8));
    game.click({40, 40});
    EXPECT_EQ(taps, 0);
    game.click({16, 16});
    EXPECT_EQ(taps, 1);
}

TEST_F(Effects, AStillGroupDrawsOnlyWhatIsNearAndSendsNothingAsTheCameraScrolls) {
    const Group group = scene.add.group();
    const Frame frame = pictures::plain(scene, "dot", red, 2);
    for (int i = 0; i < 40000; ++i)
        scene.add.to(group).sprite(toVec2({i % 200 * 8 + 1, i / 200 * 8 + 1}), frame);
    group.setStill(true);
    scene.backdrop().setVisible(false);
    for (int tick = 0; tick < 100; ++tick) {
        scene.camera().setPosition(toVec2({32 + 8 * tick, 32}));
        const FrameStats stats = next();
        ASSERT_EQ(stats.drawCalls, 1);
        ASSERT_EQ(stats.quads, 0);
        ASSERT_EQ(std::ranges::count(game.screenshot(), red), 64 * 4);
    }
    scene.camera().setZoom(2);
    EXPECT_EQ(next().quads, 16);
}

TEST_F(Effects, KeptGroupsNoticeNewMembersAndShowChangesWhenRefreshed) {
    for (const auto keep : {&Group::setStill, &Group::setCached}) {
        const Group group = scene.add.group();
        const Group inner = scene.add.to(group).group();
        (group.*keep)(true);
        next();
        const Sprite sprite =
            scene.add.to(inner).sprite({32, 32}, pictures::plain(scene, "white", colors::white));
        next();
        EXPECT_EQ(at(32, 32), colors::white);
        sprite.setTint(red);
        next();
        EXPECT_EQ(at(32, 32), colors::white);
        group.refresh();
        EXPECT_EQ(at(32, 32), red);
        group.destroy();
    }
}

TEST_F(Effects, ANodeThatLeavesAStillGroupGlidesAgain) {
    const Group group = scene.add.group();
    Node last;
    for (int i = 0; i < 100; ++i) last = scene.add.to(group).group();
    group.setStill(true);
    next();
    const detail::NodeStore& store = detail::StageState::of(scene).graph.nodes;
    ASSERT_EQ(store.frozen.size(), 1U);
    scene.world().add(last);
    game.advance();
    last.setPosition({5, 5});
    next();
    EXPECT_EQ(store.previousPositions[detail::NodeStore::find(last).index], (Vec2{5, 5}));
}

TEST_F(Effects, ALightEndsWithItsCarrierAndATrailRunsOutAfterIt) {
    const Sprite sprite = pictures::square(scene);
    const Light light = scene.add.light(sprite);
    const Node trail = scene.add.trail(sprite, ticks(5), {.width = 2});
    game.advance(10);
    sprite.destroy();
    game.advance(2);
    EXPECT_FALSE(light.alive());
    EXPECT_TRUE(trail.alive());
    game.advance(5);
    EXPECT_FALSE(trail.alive());
}

TEST_F(Effects, AMembersFlashIsNotKeptInAStillGroupNorPassedToItsNeighbour) {
    const Frame dark = pictures::plain(scene, "dark", rgb(0x000080));
    const Group still = scene.add.group();
    for (int i = 0; i < 100; ++i) scene.add.to(still).sprite({8, 8}, dark).flash(red, 10s);
    still.setStill(true);
    scene.add.sprite({48, 48}, dark);
    scene.add.sprite({-500, 0}, dark).flash(red, 10s);
    game.advance(2);
    EXPECT_EQ(at(8, 8), rgb(0x000080));
    EXPECT_EQ(at(48, 48), rgb(0x000080));
}

class CalmEffects : public Drawn {
protected:
    CalmEffects() : Drawn({.reducedMotion = true}) {}
};

TEST_F(CalmEffects, FlashesAreFaintOrAbsentAndTransitionsOnlyFade) {
    scene.add.sprite({32, 32}, pictures::plain(scene, "dark", colors::black)).flash(red);
    scene.camera().flash(green);
    game.advance(10);
    EXPECT_EQ(at(32, 32), rgb(0x550000));
    EXPECT_EQ(at(2, 2), colors::black);

    pictures::leaveRed(scene).slide(pictures::crossing);
    game.advance(pictures::ticksToShow + 1);
    EXPECT_NEAR(at(2, 2).r, 128, 2);
    EXPECT_NEAR(at(2, 2).b, 128, 2);
}

} // namespace
} // namespace skiff
