#pragma once

#include "platform/graphics.hpp"

#include <memory>

namespace skiff::detail {

class TextCache;

/// The numbers of textures: white, then text's pages, then those that the engine draws or fills itself, and
/// then the images that a game loads.
inline constexpr platform::TextureId firstOwnedTexture = 256;
inline constexpr platform::TextureId firstImageTexture = firstOwnedTexture + 4096;

/// All of drawing that outlasts a run.
struct RenderDevice {
    /// What a `Gpu` must hear of. Only games with effects have one.
    class Resources {
    public:
        virtual ~Resources() = default;
        /// Carries out what has been drawn onto canvases. Call it after each tick, and before a frame is
        /// shown.
        virtual void flush() = 0;
        /// Call it when a lost context is back.
        virtual void restore() = 0;
    };

    platform::Graphics& graphics;
    TextCache& text;
    bool pixelArt = false;
    Color background;
    /// A texture has changed since the last frame was drawn.
    bool changed = false;
    /// Counts the times that the host may have put a sharper picture in a loaded image's place.
    std::uint32_t imageRevision = 0;
    std::unique_ptr<Resources> resources;
};

} // namespace skiff::detail
