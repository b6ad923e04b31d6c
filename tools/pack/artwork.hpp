#pragma once

#include "common/picture.hpp"
#include "formats/atlas.hpp"
#include "pack/asset.hpp"

#include <skiff/formats/xml.hpp>

namespace skiff::tools {

/// Art is drawn once at this scale and averaged down, which takes a third of the processes and gives the same
/// outline at every scale.
inline constexpr int masterScale = 4;

/// The largest texture that every phone takes.
inline constexpr int maxPageSize = 4096;

/// One source picture.
struct Artwork {
    std::string name;
    fs::path source;
    /// The part that is kept, at `pixelScale`.
    Picture pixels;
    /// In game units: the whole size, and the place of the part that is kept.
    Vec2i size;
    Vec2i offset;
    /// Pixels to a game unit: `masterScale`, or 1 for a picture with no more pixels than units.
    int pixelScale = masterScale;
    /// As a share of `size`.
    std::optional<Vec2> pivot;
    /// In game units.
    std::optional<detail::AtlasBorders> borders;
    /// An SVG's root element, whose `data-` attributes are options.
    XmlElement options;

    Vec2i keptSize() const { return {pixels.size().x / pixelScale, pixels.size().y / pixelScale}; }
    /// Drops the clear margin, unless it has borders or its options forbid that.
    void trim();
    /// The part that is kept, with `scale` pixels to a game unit.
    Picture atScale(int scale) const;
    /// The `count` numbers in an option, or none if it is not set.
    std::vector<float> numbers(std::string_view option, std::size_t count) const;
};

/// What an atlas is built from.
struct AtlasContents {
    std::vector<Artwork> pictures;
    std::vector<detail::AtlasAnimation> animations;
};

/// An SVG or a picture that `decodePicture` takes, whole. "NAME@2x.png" and "NAME@4x.png" have that many
/// pixels to a game unit.
Artwork loadArtwork(const fs::path& file);

/// The pictures in a folder, trimmed, and named by their paths without the ending.
std::vector<Artwork> loadFolder(const Asset& folder);

/// A PNG of art at this scale.
std::string encodeAtScale(const Picture& picture, int scale);

} // namespace skiff::tools
