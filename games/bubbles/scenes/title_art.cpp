#include "bubbles/scenes/title_art.hpp"

#include "bubbles/scenes/art.hpp"

namespace bubbles {

using namespace skiff;

namespace {

struct Prop {
    std::string_view name;
    Vec2 foot;
    float scale;
};

constexpr std::array<Prop, 10> props{{{"reef/kelp", {-146, 98}, 0.86F},
                                      {"reef/kelp", {148, 98}, 0.66F},
                                      {"reef/branches", {-112, 97}, 0.7F},
                                      {"reef/fan", {118, 96}, 0.66F},
                                      {"reef/tubes", {82, 97}, 0.54F},
                                      {"reef/grass", {-76, 97}, 0.46F},
                                      {"reef/stone", {-136, 108}, 0.7F},
                                      {"reef/dome", {134, 104}, 0.5F},
                                      {"reef/crab", {-22, 108}, 0.66F},
                                      {"reef/starfish", {38, 111}, 0.5F}}};

/// Here `speed` only staggers their bobbing.
constexpr std::array<Bubble, 8> floating{{{Kind::Plain, {-4, -22}, 50, 1},
                                          {Kind::Bomb, {84, -52}, 27, 2},
                                          {Kind::Heart, {-86, -58}, 23, 3},
                                          {Kind::Plain, {-76, 10}, 16, 4},
                                          {Kind::Pearl, {66, 18}, 14, 5},
                                          {Kind::Plain, {130, -88}, 11, 6},
                                          {Kind::Plain, {22, 50}, 9, 7},
                                          {Kind::Plain, {-42, -90}, 8, 8}}};

} // namespace

void addTitleArt(kit::Screen& title, Group art) {
    const Factory add = title.add.to(art);
    add.rectangle({0, 20}, {330, 216},
                  {.fill = kit::aqua.withAlpha(0.3F), .cornerRadius = 32, .softness = 48});
    add.rectangle({0, -1}, {356, 238},
                  {.fill = rgb(0x14a3dc), .fillBottom = rgb(0x003366), .cornerRadius = 28});
    for (const float x : {-96.0F, -8.0F, 88.0F}) {
        const Sprite shaft = add.sprite({x, -20}, atlas, "shaft");
        shaft.setSize({124 - x / 4, 200});
        shaft.setAlpha(0.3F);
    }
    for (const float x : {-104.0F, -50.0F, 24.0F, 62.0F, 112.0F}) {
        const Sprite far =
            add.sprite({x, 92}, atlas, x == 24 || x == -104 ? "reef/far-coral" : "reef/far-kelp");
        far.setOrigin({0.5F, 1});
        far.setScale(0.5F + x / 1500);
        far.setTint(rgb(0x0a5590));
    }
    add.rectangle({0, 103}, {356, 34},
                  {.fill = rgb(0xf3dfae), .fillBottom = rgb(0xc9b58c), .cornerRadius = 17});
    for (const Prop& prop : props) {
        const Sprite sprite = add.sprite(prop.foot, atlas, prop.name);
        sprite.setOrigin({0.5F, 1});
        sprite.setScale(prop.scale);
    }
    add.drawing({}, [&title, bubbleArt = BubbleArt(title.assets())](const Painter& painter) {
        const float seconds = sceneryTime(title, painter);
        for (Bubble bubble : floating) {
            bubble.position.y += 4 * sin(radians(seconds * 1.3F + bubble.speed * 2));
            bubbleArt.paint(painter, bubble, seconds);
        }
    });
}

} // namespace bubbles
