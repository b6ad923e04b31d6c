#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// Tap for the next way from one scene to another. Each scene's picture is freed when no scene wants it.
class Crossing : public Scene {
public:
    explicit Crossing(std::size_t turn = 0) : turn_(turn % names.size()) {}

private:
    static constexpr std::array names{"crossFade", "wipe", "iris", "slide"};

    void preload(Loader& /*load*/) override { sceneLoader().atlas("art", "art.json"); }

    void create() override {
        constexpr std::array tints{0x3553d4U, 0xc2364bU, 0x13805fU, 0x7a3fc4U};
        add.rectangle(size() / 2, size(), {.fill = rgb(tints[turn_])});
        add.sprite({240, 200}, "art", turn_ % 2 == 0 ? "boat" : "star").setScale(2);
        add.text({240, 360}, concat("Tap for ", names[turn_]), {.size = 28, .bold = true});
        onTap([this](const PointerEvent& tap) {
            const SceneChange change = start<Crossing>(turn_ + 1);
            if (turn_ == 0) change.crossFade();
            if (turn_ == 1) change.wipe(500ms, {1, 0.3F});
            if (turn_ == 2) change.iris(600ms, tap.screen / size());
            if (turn_ == 3) change.slide();
        });
    }

    std::size_t turn_;
};

} // namespace gallery
