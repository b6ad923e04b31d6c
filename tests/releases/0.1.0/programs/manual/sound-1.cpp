#include <skiff/skiff.hpp>

using namespace skiff;

class Harbour : public Scene {
    void preload(Loader& load) override {
        load.sound("horn", "horn.mp3");
        load.sound("motor", "motor.mp3");
        load.sound("theme", "theme.mp3");
    }

    void create() override {
        audio().playMusic("theme", {.volume = 0.6F});
        motor_ = audio().play("motor", {.loop = true, .fadeIn = 500ms, .owner = *this});
    }

    void update() override {
        if (!input().pressed(Key::Space)) return;
        audio().play("horn", {.pan = -0.5F});
        motor_.setPitch(1.5F, 2s);
    }

    Sound motor_;
};
