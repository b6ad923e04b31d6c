#include "pack/aseprite/frames.hpp"

#include <algorithm>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    using namespace skiff::tools;
    AtlasContents contents;
    try {
        const aseprite::Sprite sprite = aseprite::readSprite(bytes, "fuzz");
        // Large sprites take the same paths as small ones, and would only slow the search.
        if (sprite.work > 20'000) return 0;
        aseprite::addToAtlas(sprite, "", contents);
    } catch (const std::runtime_error&) {
        return 0;
    }
    for (const auto& animation : contents.animations) {
        for (const auto& step : animation.steps) {
            if (std::ranges::count(contents.pictures, step.frame, &Artwork::name) != 1) std::abort();
        }
    }
    return 0;
}
