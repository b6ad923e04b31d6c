#pragma once

#include "say.hpp"

#include <skiff/skiff.hpp>
#include <skiff/ui/translations.hpp>

/// Prints what the browser answers about text, and draws some. In "blocks", every character is a square.
class TextProbe final : public skiff::Scene {
    void preload(skiff::Loader& load) override {
        load.bitmapFont("blocks", "blocks.fnt");
        load.bitmapFont("distances", "distances.json");
        use<skiff::Translations>().offer({"cy"});
        use<skiff::Translations>().load("lang");
    }

    void create() override {
        const std::string astronaut = "\U0001f469\u200d\U0001f680";
        std::string poem;
        for (int verse = 0; verse < 150; ++verse) poem += "一二三四。";
        sayWrapped("ideographs", "A 一二三四一", 4);
        sayWrapped("full stop", "一二三四。", 4);
        sayWrapped("poem", poem, 4);
        sayWrapped("emoji", astronaut + astronaut, 3);
        sayWrapped("hyphen", "well-known", 8);
        sayWrapped("spaces", "one two three", 8);
        sayWrapped("Arabic", "واحد اثنان", 7);
        say("letters ", add.richText({-500, 0}, skiff::Markup(astronaut + "e\u0301\r\n\U0001f1f5\U0001f1f1"))
                            .letterCount());

        std::string forms;
        for (const int count : {0, 1, 2, 3, 6, 7})
            forms += ' ' + use<skiff::Translations>().text("n", {{"count", count}});
        say("plurals", forms);

        add.bitmapText({0, 0}, "a ", {.size = 40, .font = "blocks"}).setOrigin({0, 0});
        add.text({0, 100}, "\u2588\U0001f7e9", {.size = 60, .color = skiff::rgb(0xff0000)})
            .setOrigin({0, 0.5F});
        add.bitmapText({0, 120}, "F", {.size = 160, .font = "distances"}).setOrigin({0, 0});
        for (const char* font : {"DejaVu Serif", "monospace", "Comic Snas"})
            add.text({300, 20}, "é", {.font = font});
        add.text({300, 50}, "\u0378");
        score_ = add.text({300, 100}, "", {.strokeWidth = 2});
        say("created");
    }

    void update() override { score_.setText(skiff::concat("Score ", ++ticks_ * 7919)); }

    void sayWrapped(std::string_view name, std::string_view text, float letters) {
        const skiff::Vec2 size =
            add.bitmapText({-9000, 0}, text, {.size = 1, .font = "blocks", .wrapWidth = letters}).size();
        say(name, ' ', size.x, 'x', size.y);
    }

    skiff::Text score_;
    int ticks_ = 0;
};
