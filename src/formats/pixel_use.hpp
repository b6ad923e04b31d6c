#pragma once

#include <cstdint>

namespace skiff::detail {

/// What the pixels of a picture stand for. Font tools store letters in several ways, and the renderer takes
/// two: colours with alpha, and three distances with no alpha.
struct PixelUse {
    enum Kind : std::uint8_t {
        /// It is no font's page.
        Picture,
        /// Colours with alpha, or else one value: how much of the pixel a letter covers.
        Letters,
        /// The same, but the lower half of a lone value covers the outline and the upper half the letter.
        OutlinedLetters,
        /// One distance to a letter's edge.
        Distance,
        /// Three distances, whose median counts.
        ThreeDistances,
    };

    bool distances() const { return kind >= Distance; }
    friend bool operator==(PixelUse, PixelUse) = default;

    Kind kind = Picture;
    /// For a font with other letters in each channel: 1 for blue, 2 for green, 4 for red or 8 for alpha.
    std::uint8_t channel = 0;
};

} // namespace skiff::detail
