#pragma once

#include <skiff/skiff.hpp>

#include <vector>

namespace bubbles {

/// One layer of the sea bed: a ridge and all that stands on it. It stays low inside the field and fills
/// whatever the screen shows beside and below it.
class Reef {
public:
    enum Layer { Far, Middle, Rocks, Sand };

    Reef() = default;
    /// Lays the layer out over `view`, a part of the world.
    Reef(const skiff::Assets& assets, Layer layer, const skiff::Rect& view);

    void paint(const skiff::Painter& painter, float seconds) const;

private:
    /// A picture that stands on its foot, and whose top leans in the current by up to `sway`.
    struct Prop {
        skiff::Frame frame;
        skiff::Vec2 foot;
        skiff::Vec2 size;
        skiff::Color tint;
        float sway;
    };

    float heightAt(float x) const;
    void place(std::string_view name, skiff::Vec2 foot, float scale, skiff::Color tint, float sway = 0);
    void plantSilhouettes(const skiff::Rect& view);
    void pileRocks(float side, float reach);
    void strewSand(const skiff::Rect& view);
    void frameCorners(const skiff::Rect& view);

    const skiff::Assets* assets_ = nullptr;
    Layer layer_ = Far;
    /// The ridge from left to right, and the level line below it.
    std::vector<skiff::Vec2> crest_;
    std::vector<skiff::Vec2> foot_;
    std::vector<Prop> props_;
};

} // namespace bubbles
