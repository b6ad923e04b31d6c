#pragma once

#include "platform/graphics.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace skiff::platform {

/// Draws frames with GLES 3, GL 3.3 core or WebGL 2, into the framebuffer that is bound. The context must be
/// current for every call, and frees all objects when it goes. After a lost context, make a new GlGraphics.
class GlGraphics final : public Graphics {
public:
    GlGraphics();

    std::string_view name() const override;
    void createTexture(TextureId texture, Vec2i size) override;
    void draw(const DrawList& frame) override;

    /// Binds a texture to GL_TEXTURE_2D, making it if need be, so that the host can upload to it.
    void bind(TextureId texture);
    /// Sets how the bound texture is sampled. Call it after uploading an image.
    static void finishImage(bool smooth);

private:
    void upload(const DrawList& frame);
    void useProgram(int textureCount);

    std::vector<unsigned> textures_;
    /// For 1, 2, 4 and 8 textures: choosing among samplers is slow where the GPU is emulated.
    std::array<unsigned, 4> programs_{};
    std::array<int, 4> scaleUniforms_{};
    unsigned program_ = 0;
    Vec2i size_;
    unsigned cornerBuffer_ = 0;
    unsigned attributeBuffer_ = 0;
    std::size_t quadCapacity_ = 0;
    std::size_t uploadedAttributes_ = 0;
};

} // namespace skiff::platform
