#pragma once

#include <skiff/skiff.hpp>

namespace gallery {
using namespace skiff;

/// A mesh that waves like a flag, a rope that swims, and a trail. They share one draw call with the sprite.
class Meshes : public Scene {
    static constexpr int columns = 12;

    void preload(Loader& load) override { load.atlas("art", "art.json"); }

    void create() override {
        std::vector<MeshVertex> vertices;
        std::vector<int> indices;
        for (int i = 0; i < 2 * (columns + 1); ++i)
            vertices.push_back({.uv = toVec2({i / 2, i % 2}) / Vec2{columns, 1}});
        for (int i = 0; i < 2 * columns; i += 2)
            indices.insert(indices.end(), {i, i + 2, i + 3, i, i + 3, i + 1});
        flag_ = add.mesh({130, 30}, assets().frame("art", "boat"), vertices, indices);
        eel_ = add.rope({40, 270}, std::array<Vec2, 40>{},
                        {.width = 4, .endWidth = 26, .color = rgb(0x5b7cfa), .endColor = rgb(0x2fd3a0)});
        star_ = add.sprite({}, "art", "star");
        add.trail(star_, 500ms, {.width = 22, .color = rgb(0xffc53d)}).setDepth(-1);
    }

    void update() override {
        const auto seconds = static_cast<float>(time().count());
        for (MeshVertex& vertex : flag_.vertices())
            vertex.position = vertex.uv * Vec2{220, 170} +
                              Vec2{0, 14 * vertex.uv.x * sin(radians(vertex.uv.x * 7 - seconds * 5))};
        float x = 0;
        for (Vec2& point : eel_.points()) {
            point = {x, 20 * sin(radians(x / 40 + seconds * 4))};
            x += 10;
        }
        star_.setPosition({240 + 190 * sin(radians(seconds * 2)), 390 + 50 * sin(radians(seconds * 4))});
    }

    Mesh flag_;
    Rope eel_;
    Sprite star_;
};

} // namespace gallery
