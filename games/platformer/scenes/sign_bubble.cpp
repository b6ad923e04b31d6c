#include "platformer/scenes/sign_bubble.hpp"

#include <algorithm>

namespace platformer {

using namespace skiff;

namespace {

constexpr Vec2 reach{72, 64};
constexpr int lingerTicks = 120;
constexpr Vec2 padding{16, 10};

} // namespace

void SignBubble::build(kit::Screen& screen) {
    bubble_.destroy();
    bubble_ = screen.add.to(screen.hud()).group();
    bubble_.setTag("sign");
    bubble_.setAlpha(0);
    sign_ = -1;
    ticksLeft_ = 0;
}

void SignBubble::follow(kit::Screen& screen, const Simulation& game) {
    const std::vector<Thing>& things = game.level().things;
    const auto sign = std::ranges::find_if(things, [&](const Thing& thing) {
        return thing.kind == Thing::Sign && Rect::around(thing.box.center(), reach * 2).contains(game.feet());
    });
    ticksLeft_ = sign != things.end() ? lingerTicks : std::max(ticksLeft_ - 1, 0);
    if (const auto index = static_cast<int>(sign - things.begin()); sign != things.end() && index != sign_) {
        sign_ = index;
        say(screen, sign->text.starts_with("platformer.sign.") ? screen.trForDevice(sign->text) : sign->text);
    }
    const float zoom = screen.camera().zoom();
    const Rect hero = Rect::around(screen.camera().toScreen(game.feet() - Vec2{0, 20}), Vec2{56, 72} * zoom);
    const float shown = overlap(hero, area_) ? 0.2F : 1;
    bubble_.setAlpha(approach(bubble_.alpha(), ticksLeft_ > 0 && !game.finished() ? shown : 0, 0.1F));
}

void SignBubble::say(kit::Screen& screen, const std::string& words) {
    Rect room = screen.ui().freeArea().grown(-8);
    // On a phone held sideways the level has no room to spare, but the top bar has, between the pause button
    // and the figures.
    if (screen.squat()) {
        constexpr float button = 56;
        constexpr float figures = 240;
        room.x += screen.use<Translations>().rightToLeft() ? figures : button;
        room.width -= button + figures;
        room.y = screen.safeArea().y + 4;
    }
    bubble_.clear();
    bubble_.setAlpha(0);
    const Factory add = screen.add.to(bubble_);
    const Text text = add.text({}, words,
                               {.size = screen.squat() ? 14.0F : 16.0F,
                                .color = screen.theme().text,
                                .align = Align::Center,
                                .wrapWidth = std::min(room.width - 2 * padding.x, 460.0F),
                                .maxLines = 5});
    const Vec2 size = text.size() + padding * 2;
    add.rectangle({0, 4}, size, {.fill = kit::ink.withAlpha(0.25F), .cornerRadius = 16, .softness = 12})
        .setDepth(-1);
    add.rectangle({}, size, {.fill = screen.theme().surface.withAlpha(0.95F), .cornerRadius = 16})
        .setDepth(-1);
    area_ = Rect::around({room.center().x, room.y + size.y / 2}, size);
    bubble_.teleport(area_.center());
    screen.system().announce(words);
}

} // namespace platformer
