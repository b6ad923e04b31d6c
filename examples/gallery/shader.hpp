#pragma once

#include <skiff/nodes/effects.hpp>
#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// A shader of your own, on a group. Tap to stir it. All of ripple.glsl is:
///
///     uniform float strength = 0.3;
///     uniform float time;
///
///     vec4 effect(vec2 uv, vec4 color) {
///         vec2 away = uv - 0.5;
///         return pixelAt(uv + normalize(away + 0.0001) * sin(length(away) * 50.0 - time * 5.0) * 0.02 *
///         strength);
///     }
class Rippling : public Scene {
    void preload(Loader& load) override {
        load.atlas("art", "art.json");
        load.shader("ripple", "ripple.glsl");
    }

    void create() override {
        const Group picture = add.group(size() / 2);
        add.to(picture).sprite({}, "art", "sky").setSize({400, 400});
        add.to(picture).sprite({}, "art", "boat").setScale(2);
        const Effect ripple = picture.addEffect(Shader{"ripple", 10});
        onTap([this, picture, ripple] {
            tween(picture).parameter(ripple.set("strength", 1.2F), "strength", 0.3F).over(2s);
        });
    }
};

} // namespace gallery
