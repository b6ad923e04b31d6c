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
    bubble_.setAlpha(approach(bubble_.alpha(), ticksLeft_ > 0 && !game.finished() ? 1 : 0, 0.1F));
}

void SignBubble::say(kit::Screen& screen, const std::string& words) {
    const Rect area = screen.ui().freeArea();
    // On a phone held sideways the top bar has room in its middle, and the level has none to spare.
    const bool squeezed = screen.squat() && area.width > 740;
    bubble_.clear();
    bubble_.setAlpha(0);
    const Factory add = screen.add.to(bubble_);
    const Text text = add.text({}, words,
                               {.size = 16,
                                .color = screen.theme().text,
                                .align = Align::Center,
                                .wrapWidth = std::min(area.width - (squeezed ? 540.0F : 56.0F), 460.0F),
                                .maxLines = 5});
    const Vec2 size = text.size() + padding * 2;
    add.rectangle({0, 4}, size, {.fill = kit::ink.withAlpha(0.25F), .cornerRadius = 16, .softness = 12})
        .setDepth(-1);
    add.rectangle({}, size, {.fill = screen.theme().surface.withAlpha(0.95F), .cornerRadius = 16})
        .setDepth(-1);
    bubble_.teleport({area.center().x, (squeezed ? screen.safeArea().y : area.y) + 8 + size.y / 2});
    screen.system().announce(words);
}

} // namespace platformer
