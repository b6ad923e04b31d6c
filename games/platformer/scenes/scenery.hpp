#pragma once

#include "platformer/rules/level.hpp"

#include <skiff/skiff.hpp>

#include <array>

namespace platformer {

/// The sky and distant layers of a biome.
class Scenery {
public:
    /// What part of the scenery to show, and how large.
    struct Shot {
        /// How far the viewer has gone to the right and up, in the level's pixels.
        skiff::Vec2 travel;
        /// Where the ground is when the viewer is at its lowest, from the top (0) to the bottom (1).
        float horizon = 0.7F;
        float scale = 1;
        /// Clouds drift and stars twinkle by this.
        float seconds = 0;
    };

    static void preload(skiff::Loader& load, Biome biome);
    static void preloadAll(skiff::Loader& load);
    Scenery(const skiff::Assets& assets, Biome biome);

    /// Fills `area`, and draws nothing outside it.
    void paint(const skiff::Painter& painter, const skiff::Rect& area, const Shot& shot) const;

private:
    void paintSky(const skiff::Painter& painter, const skiff::Rect& area, const Shot& shot,
                  float ground) const;

    Biome biome_;
    std::array<skiff::Frame, 3> layers_;
    skiff::Frame roof_;
    skiff::Frame cloud_;
    skiff::Frame glow_;
};

/// Level ground in the tiles of a biome, for pictures that are no level.
class Ground {
public:
    Ground(const skiff::Assets& assets, Biome biome) : sheet_(assets.frame(sheetKey(biome))) {}

    /// The key and path of a biome's tiles.
    static std::string sheetKey(Biome biome) {
        return skiff::concat("platformer/levels/", nameOf(biome), ".png");
    }
    /// Fills `area` from the height of `corner` down, with tiles `side` wide that line up with it.
    void paint(const skiff::Painter& painter, const skiff::Rect& area, skiff::Vec2 corner, float side) const;

private:
    skiff::Frame sheet_;
};

/// Draws the part of a picture, laid over `place`, that is inside `area`.
void paintWithin(const skiff::Painter& painter, const skiff::Rect& area, skiff::Frame frame,
                 const skiff::Rect& place, skiff::Color tint = skiff::colors::white);

/// Asks for the map and the pictures of a level of the campaign.
void preloadLevel(skiff::Loader& load, std::size_t level);

} // namespace platformer
