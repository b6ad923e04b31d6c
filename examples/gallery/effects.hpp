#pragma once

#include <skiff/nodes/effects.hpp>
#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// The effects that need no GLSL. Tap a boat to flash it.
class Effects : public Scene {
    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        const Frame waves = assets().gradient(
            {{{0, rgb(0x008000)}, {0.5F, rgb(0xff8000)}, {1, rgb(0x008000)}}, {0, 0}, {0, 1}});
        show("Outline", Outline{.width = 3, .color = colors::white});
        show("Glow", Glow{.radius = 14, .color = rgb(0x4fd6e8)});
        show("DropShadow", DropShadow{.offset = {8, 8}, .color = colors::black});
        show("Blur", Blur{5});
        show("Bloom", Bloom{});
        show("ColorMatrix", ColorMatrix::sepia());
        show("PaletteSwap", PaletteSwap{{colors::white}, {rgb(0x2fd3a0)}, 0.25F});
        show("Pixelate", Pixelate{6});
        const Effect swaying =
            show("Displacement", Displacement{.map = waves, .strength = {4, 0}, .repeats = {1, 3}});
        tween(world()).parameter(swaying, "scroll", Vec2{0, 1}).over(1s).repeat(forever);
        const Effect burning = show("Dissolve", Dissolve{.rim = rgb(0xffa24d)});
        tween(world()).parameter(burning, "amount", 1).over(2s).yoyo().repeat(forever);
        show("Vignette", Vignette{.strength = 1, .start = 0.1F});
        show("Crt", Crt{.curvature = 0.2F, .scanlines = 0.6F, .lineHeight = 4});
    }

    Effect show(std::string_view name, const EffectKind& effect) {
        const Vec2 place = toVec2({66 + count_ % 4 * 116, 76 + count_ / 4 * 150});
        ++count_;
        add.text(place + Vec2{0, 62}, name, {.size = 14});
        const Sprite boat = add.sprite(place, "art", "boat");
        boat.setScale(0.8F);
        boat.onTap([boat] { boat.flash(); });
        return boat.addEffect(effect);
    }

    int count_ = 0;
};

} // namespace gallery
