#pragma once

#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

namespace gallery {
using namespace skiff;

/// The same widgets in a skin of nine-slice frames and a bitmap font.
class Skinned : public Scene {
    void preload(Loader& load) override {
        // A game of pixel art sets Config::pixelArt instead. These pages share one Config.
        load.expectZoom(4);
        load.atlas("skin", "skin.json");
        load.bitmapFont("pixels", "pixels.fnt");
    }

    void create() override {
        const auto art = [this](std::string_view name) { return assets().frame("skin", name); };
        Ui& ui = use<Ui>();
        ui.setTheme({.surface = rgb(0x2f2750),
                     .text = rgb(0xfff6d6),
                     .textSize = 20,
                     .cornerRadius = 0,
                     .skin = {.scale = 2,
                              .font = "pixels",
                              .panel = art("panel"),
                              .button = {art("button"), art("button-hovered"), art("button-pressed")},
                              .primary = {art("primary"), art("primary-hovered"), art("primary-pressed")},
                              .pressDepth = 2,
                              .well = art("well"),
                              .selected = art("selected"),
                              .track = art("track"),
                              .trackFill = art("track-fill"),
                              .knob = art("knob"),
                              .focus = art("focus"),
                              .tooltip = art("tooltip")}});
        add.repeating(size() / 2, size() / 2, art("wall")).setScale(2);

        const Panel menu = ui.column({.filled = true, .padding = 28, .size = {376, 0}});
        menu.label("New quest", {.look = Look::Heading, .align = Align::Center, .color = rgb(0xffd166)});
        menu.textField("Hero", {.text = "Wren", .maxLength = 16});
        menu.choice("Class", {"Knight", "Rogue", "Mage"}, 1, {}, {.hideText = true});
        menu.slider("Danger", {.amount = 0.6F}, {});
        menu.toggle("Torches", true, {});
        const Panel buttons = menu.row();
        buttons.button("Extra life", [&ui] { ui.toast("You feel braver"); },
                       {.icon = art("heart"), .hideText = true});
        buttons.button("Descend", [&ui] { ui.toast("The gate creaks open..."); },
                       {.look = Look::Primary, .grow = true});
    }
};

} // namespace gallery
