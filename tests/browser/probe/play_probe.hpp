#pragma once

#include "say.hpp"

#include <skiff/nodes/players.hpp>
#include <skiff/skiff.hpp>
#include <skiff/ui/ui.hpp>

/// What an action game asks of a browser: gamepads for each player, buses, streamed music and opaque pixels.
class PlayProbe final : public skiff::Scene {
    void preload(skiff::Loader& load) override {
        load.image("ring", "ring.png");
        load.music("tune", "tune.mp3");
    }

    void create() override {
        using namespace skiff;
        input().bind("join", {Pad::Start});
        input().bindStick("move", {sticks::left});
        use<Ui>().touchControls({.leftStick = "move", .buttons = {{"Join", "join"}}});
        players_.allowJoining("join");
        players_.onJoin([](Player player) {
            say("joined ", player.index());
            player.rumble(1, 0.5F, 100ms);
        });
        players_.onConnectionChange(
            [](Player player) { say(player.index(), " connected ", int{player.connected()}); });

        const Sprite ring = add.sprite({200, 60}, "ring");
        ring.setHitArea(HitArea::OpaquePixels);
        ring.onTap([] { say("hit"); });
        onTap([] { say("missed"); });
        say("created");
    }

    void update() override {
        using namespace skiff;
        if (input().pressed(Key::M)) music_ = audio().playMusic("tune", {.fade = 0s}).setPitch(4);
        if (input().pressed(Key::F)) music_.setPitch(8, 200ms);
        if (input().pressed(Key::L)) say("length ", fixed(audio().length("tune").count(), 3));
        if (input().pressed(Key::B)) audio().bus("music").setLowPass(20);
        if (input().pressed(Key::C)) audio().bus("music").clearLowPass();
        if (input().pressed(Key::V)) audio().bus("music").setVolume(0);
    }

    skiff::Players& players_ = use<skiff::Players>();
    skiff::Sound music_;
};
