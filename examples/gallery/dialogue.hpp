#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Rich text types itself out, and shows the button of whichever device was used last.
class Dialogue : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        input().bind("next", {Key::Space, Pad::South});
        onTap([this](const PointerEvent&) { next(); });
        add.sprite({240, 110}, "art", "boat").setScale(1.5F);
        add.rectangle({240, 315}, {440, 210}, {.fill = rgb(0x12162b), .cornerRadius = 16});
        speech_ = add.richText({44, 228}, {}, {.size = 24, .wrapWidth = 392, .lineHeight = 1.4F});
        speech_.setOrigin({0, 0});
        add.richText({436, 394}, Markup("[action=next] Go on"), {.size = 18, .color = rgb(0x8a93b8)})
            .setOrigin({1, 0.5F});
        next();
    }

    void update() override {
        if (input().pressed("next")) next();
    }

    void next() {
        if (typing_.active()) return typing_.finish();
        const char* lines[] = {
            "Ahoy, [b]{name}[/b]! The sea is [color=#6cc5ff][wave]calm and rolling[/wave][/color] today.",
            "Bring me [b]{count}[/b] [icon=art:star] before the [color=#f57][shake]storm[/shake][/color]!",
            "مرحبًا يا [b]{name}[/b]! البحر [color=#6cc5ff][wave]هادئ جدًا[/wave][/color] اليوم.",
        };
        // A name stays text, even one that looks like a tag.
        speech_.setMarkup(Markup(lines[line_++ % 3], {{"name", "[Captain]"}, {"count", 12}}));
        typing_ = speech_.type(30);
    }

    RichText speech_;
    Tween typing_;
    int line_ = 0;
};

} // namespace gallery
