#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// A script tells a story from top to bottom. Tap the card.
class Scripts : public Scene {
    void create() override {
        const Group card = add.group(size() / 2);
        add.to(card).rectangle({}, {200, 280}, {.fill = rgb(0x5b7cfa), .cornerRadius = 20});
        const Text face = add.to(card).text({}, "?", {.size = 120, .bold = true});
        card.onTap([this, card, face] {
            if (!story_.active()) story_ = run(card, [this, card, face] { return peek(card, face); });
        });
    }

    Script peek(Group card, Text face) {
        co_await flip(card, face, concat(random().between(1, 9)));
        co_await wait(1s);
        co_await flip(card, face, "?");
    }

    Script flip(Group card, Text face, std::string shown) {
        co_await tween(card).scaleX(0).over(150ms).ease(Ease::QuadIn);
        face.setText(shown);
        co_await tween(card).scaleX(1).over(150ms).ease(Ease::QuadOut);
    }

    /// What a replay checks.
    void hash(Hasher& hasher) const override { hasher.add(story_.active()); }

    Task story_;
};

} // namespace gallery
