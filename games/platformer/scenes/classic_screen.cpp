#include "platformer/scenes/classic_screen.hpp"

#include "platformer/scenes/level_picker.hpp"
#include "platformer/scenes/scenery.hpp"

#include <algorithm>
#include <cmath>

namespace platformer {

using namespace skiff;

void ClassicScreen::preload(Loader& load) {
    PlayScreen::preload(load);
    Scenery::preload(load, Biome::Meadow);
}

void ClassicScreen::create() {
    background().setVisible(false);
    add.drawing({}, [scenery = Scenery(assets(), Biome::Meadow),
                     ground = Ground(assets(), Biome::Meadow)](const Painter& painter) {
        const Rect view = painter.view();
        scenery.paint(painter, view, {.horizon = (Classic::floorY - view.y) / view.height, .scale = 1.8F});
        ground.paint(painter, view, {0, Classic::floorY}, Classic::side);
    });
    for (const Rect& box : Classic::roomBoxes) add.sprite(box.center(), atlas, "block");
    hero_.emplace(*this, world(), Classic::side / 32);
    hint("platformer.classicHint");
}

void ClassicScreen::build() {
    topBar();
    controls_.build(*this, false);
}

void ClassicScreen::arrange(const Rect& /*area*/) {
    const Rect stage = controls_.stage(*this);
    // With on-screen buttons over it, the room stands on a deeper floor.
    const float depth = stage.height == size().y && system().hasTouchScreen() ? 130 : 0;
    const Vec2 room = Classic::roomSize + Vec2{0, depth};
    const float zoom = std::min(stage.width / room.x, stage.height / room.y);
    camera().setZoom(zoom);
    const Vec2 middle{room.x / 2, lerp(room.y / 2, room.y - stage.height / zoom / 2, 0.4F)};
    camera().teleport(middle + (size() / 2 - stage.center()) / zoom);
}

void ClassicScreen::update() {
    const bool wasGrounded = room_.grounded();
    room_.step(controls_.read(*this));
    const Vec2 speed = room_.speed();
    if (room_.grounded() != wasGrounded && (room_.grounded() || speed.y < 0)) {
        sound(wasGrounded ? "jump" : "land");
        hero_->stretch(wasGrounded ? 0.3F : -0.3F);
    }
    print_.feet = {room_.player().center().x, room_.player().bottom()};
    print_.pose = room_.grounded() ? (std::abs(speed.x) > 1 ? Pose::Run : Pose::Idle)
                                   : (speed.y < 0 ? Pose::Jump : Pose::Fall);
    if (speed.x != 0) print_.facing = speed.x < 0 ? -1 : 1;
    hero_->show(print_, ++clock_);
}

void ClassicScreen::addPauseItems(kit::Screen& sheet, Panel items) {
    sheet.button(items, "grid", "kit.levels", [this] { go<LevelPicker>(); });
}

} // namespace platformer
