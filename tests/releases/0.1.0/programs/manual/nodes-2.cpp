#include <skiff/skiff.hpp>
using namespace skiff;

class Fireworks : public Scene {
    void create() override {
        const Emitter sparks = add.emitter({}, {.life = {300ms, 700ms}, .speed = {40, 200}, .gravity = {0, 500}});
        onTap([sparks](const PointerEvent& tap) { sparks.burst(30, tap.position, rgb(0xffc53d)); });
    }
};
