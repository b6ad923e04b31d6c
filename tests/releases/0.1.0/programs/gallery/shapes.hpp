#pragma once

#include <skiff/skiff.hpp>

#include <array>

namespace gallery {
using namespace skiff;

/// Shapes are smooth at any size, and need no files.
class Shapes : public Scene {
    void create() override {
        add.rectangle({130, 140}, {170, 130}, {.fill = colors::black.withAlpha(0.6F), .softness = 32});
        add.rectangle({130, 128}, {160, 120},
                      {.fill = rgb(0x5b7cfa), .fillBottom = rgb(0x22c1e6), .cornerRadius = 24});
        add.circle({350, 128}, 60, {.fill = rgb(0xf2547d), .strokeWidth = 6});

        std::array<Vec2, 10> star;
        for (std::size_t i = 0; i < star.size(); ++i) {
            star[i] = direction(36_deg * static_cast<float>(i)) * (i % 2 == 0 ? 80.0F : 34.0F);
        }
        tween(add.polygon({130, 340}, star, {.fill = rgb(0xffc53d)}))
            .rotation(360_deg)
            .over(8s)
            .repeat(forever);
        add.line({350, 340}, std::array<Vec2, 3>{{{-60, 0}, {-20, 44}, {60, -50}}}, rgb(0x2fd3a0), 20);
    }
};

} // namespace gallery
