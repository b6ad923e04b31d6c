#include "game.hpp"

#include <algorithm>

using namespace skiff;

void Play::preload(Loader& load) {
    load.atlas("art", "art.json");
}

void Play::create() {
    add.sprite(size() / 2, "art", "sky").setSize(size());
    stars_ = add.group();
    boat_ = add.sprite({targetX_, 520}, "art", "boat");
    boat_.setTag("boat");
    add.sprite({240, 600}, "art", "sea");
    score_ = add.text({240, 48}, "Catch the stars", {.size = 28, .bold = true});

    input().bind("left", {Key::Left, Key::A});
    input().bind("right", {Key::Right, Key::D});
    onPointer([this](const PointerEvent& event) { targetX_ = event.position.x; });
    every(*this, 900ms, [this] { dropStar(); });
}

void Play::update() {
    targetX_ = std::clamp(targetX_ + 7 * input().axis("left", "right"), 48.0F, 432.0F);
    const float speed = (targetX_ - boat_.position().x) / 5;
    boat_.move({speed, 0});
    boat_.setRotation(degrees(std::clamp(-speed, -12.0F, 12.0F)));

    stars_.forEach([this](Node star) {
        star.move({0, 3});
        if (overlap(Circle{star.position(), 8}, boat_.bounds())) catchStar(star);
        if (star.position().y > size().y) star.destroy();
    });
}

// Every run is recorded (F8 saves it), and a replay checks this in each tick. Add all that the rules depend
// on.
void Play::hash(Hasher& hasher) const {
    hasher.add(targetX_, boat_.position(), caught_);
    stars_.forEach([&hasher](Node star) { hasher.add(star.position()); });
}

void Play::dropStar() {
    const Sprite star = add.to(stars_).sprite({random().real(48, 432), -24}, "art", "star");
    star.setTag("star");
    tween(star).rotation(360_deg).over(4s);
}

void Play::catchStar(Node star) {
    star.destroy();
    score_.setText(concat("Stars: ", ++caught_));
    score_.setScale(1.4F);
    tween(score_).scale(1).over(300ms).ease(Ease::BackOut);
}
