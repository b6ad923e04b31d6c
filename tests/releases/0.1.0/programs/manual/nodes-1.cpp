#include <skiff/skiff.hpp>
using namespace skiff;

class Space : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        const Group ship = add.group({400, 300});
        add.to(ship).sprite({0, 24}, "art", "flame-0").play("flame");
        add.to(ship).sprite({}, "art", "hull");
        ship.setRotation(30_deg);
        camera().follow(ship, {.lag = 200ms});

        const Text score = add.to(hud()).text({16, 16}, "0", {.size = 24, .bold = true});
        score.setOrigin({0, 0});
    }
};
