#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// A fountain of stars that follows the pointer, and bursts on a tap.
class Particles : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        const ParticleStyle style{.frame = assets().frame("art", "star"),
                                  .rate = 90,
                                  .capacity = 1000,
                                  .life = {1s, 2s},
                                  .speed = {150, 320},
                                  .direction = {-120_deg, -60_deg},
                                  .gravity = {0, 400},
                                  .spin = {-180_deg, 180_deg},
                                  .scale = {0.2F, 0.6F}};
        const Emitter stars = add.emitter({}, style);
        stars.setBlend(Blend::Add);
        stars.setSource(size() / 2);
        onPointer([stars](const PointerEvent& event) {
            const bool fingerLands = event.phase == PointerEvent::Down;
            fingerLands ? stars.teleportSource(event.position) : stars.setSource(event.position);
        });
        onTap([stars](const PointerEvent& event) { stars.burst(150, event.position, rgb(0xf2547d)); });
    }
};

} // namespace gallery
