// Keeps the GPU's share of a game's loaded images within a limit.

#include "platform/gl/gl.hpp"
#include "platform/gl/gl_graphics.hpp"

#include <utility>

namespace skiff::platform {

void GlGraphics::finishImage(TextureId texture, Vec2i size, bool smooth) {
    if (smooth) {
        // Smaller mipmaps would mix neighbouring frames of an atlas.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 2);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    setSampling(smooth ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST, smooth ? GL_LINEAR : GL_NEAREST);
    // Bringing one back is allowed more, so that a game which goes round its many images does not thrash.
    const std::size_t limit = textures_[texture].shelved ? 2 * residentPixels : residentPixels;
    textures_[texture].shelved = false;
    textures_[texture].pixels = static_cast<std::uint32_t>(size.x * size.y);
    textures_[texture].usedIn = frame_;
    shelveBeyond(limit);
}

void GlGraphics::shelveBeyond(std::size_t limit) {
    std::size_t resident = 0;
    for (const Texture& each : textures_) resident += each.pixels;
    while (resident > limit) {
        Texture* oldest = nullptr;
        for (Texture& each : textures_) {
            const bool idle = each.pixels != 0 && each.usedIn + 1 < frame_;
            if (idle && (oldest == nullptr || each.usedIn < oldest->usedIn) &&
                source_->canReload(static_cast<TextureId>(&each - textures_.data())))
                oldest = &each;
        }
        if (oldest == nullptr) return;
        resident -= oldest->pixels;
        glDeleteTextures(1, &oldest->name);
        *oldest = {.shelved = true};
    }
}

void GlGraphics::use(TextureId texture) {
    bind(texture);
    textures_[texture].usedIn = frame_;
    if (textures_[texture].shelved) source_->reload(texture);
}

} // namespace skiff::platform
