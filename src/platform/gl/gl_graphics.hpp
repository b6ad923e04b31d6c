#pragma once

#include "platform/graphics.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace skiff::platform {

/// Draws frames with GLES 3, GL 3.3 core or WebGL 2. The screen is the framebuffer that is bound when it is
/// made. The context must be current for every call, and frees all objects when it goes. After a lost
/// context, make a new GlGraphics.
class GlGraphics final : public Graphics {
public:
    /// The host's files, from which a loaded image that was taken off the GPU is brought back.
    class ImageSource {
    public:
        virtual bool canReload(TextureId texture) = 0;
        /// Uploads it at once, as it did at first.
        virtual void reload(TextureId texture) = 0;

    protected:
        ~ImageSource() = default;
    };

    /// Beyond so many pixels of loaded images, those that were drawn longest ago leave the GPU.
    static constexpr std::size_t residentPixels = 64 << 20;

    GlGraphics();

    /// Call it before the first image.
    void setImageSource(ImageSource& source) { source_ = &source; }

    std::string_view name() const override;
    void createTexture(TextureId texture, Vec2i size) override;
    void draw(const DrawList& frame) override;
#ifndef __EMSCRIPTEN__
    GraphicsExtras& extras() override { return startExtras(); }

    /// Makes a loaded image a texture; `pixels` are premultiplied. Fails if it is too large for the GPU.
    Result<> setImage(TextureId texture, Vec2i size, const Color* pixels, bool smooth);
    void patchTexture(TextureId texture, Vec2i corner, Vec2i size, const Color* pixels);
#endif
    GraphicsExtras& startExtras();

    /// Binds a texture to GL_TEXTURE_2D, making it if need be, so that a page can upload to it.
    void bind(TextureId texture);
    /// Call it after uploading a loaded image to the bound texture.
    void finishImage(TextureId texture, Vec2i size, bool smooth);

private:
    class Extras;

    struct Program {
        unsigned name = 0;
        /// How many of a batch's textures it may read.
        int textures = 0;
        bool used = false;
        int placement = 0;
    };

    struct Texture {
        unsigned name = 0;
        /// Of a loaded image, while it is on the GPU.
        std::uint32_t pixels = 0;
        std::uint32_t usedIn = 0;
        /// It is a loaded image that is not.
        bool shelved = false;
    };

    struct Buffers {
        unsigned corners = 0;
        unsigned attributes = 0;
    };

    /// The steps of drawing that the extras take over.
    class Steps : public GraphicsExtras {
    public:
        virtual void begin(const DrawList& frame) = 0;
        virtual void bindTarget(TextureId target) = 0;
        /// Chooses the batch's buffer, and its program unless that is the plain one.
        virtual void prepare(const DrawList& frame, const Batch& batch) = 0;
    };

    static unsigned attachShader(unsigned program, unsigned kind, const char* source);
    static Buffers makeBuffers();
    static void readFrom(const Buffers& buffers);
    static void setSampling(int shrinking, int growing);

    void shelveBeyond(std::size_t limit);
    /// Binds a texture to draw with it.
    void use(TextureId texture);

    void reserve(std::size_t quads);
    void upload(const DrawList& frame);
    void drawPass(const DrawList& frame, const Pass& pass);
    void useProgram(Program& program);
    void usePlainProgram(int textureCount);

    std::vector<Texture> textures_;
    ImageSource* source_ = nullptr;
    std::uint32_t frame_ = 0;
    /// For 1, 2, 4 and 8 textures: choosing among samplers is slow where the GPU is emulated.
    std::array<Program, 4> programs_{};
    Program program_;
    Buffers stream_;
    std::size_t quadCapacity_ = 0;
    std::span<const VertexAttributes> uploadedAttributes_;
    std::unique_ptr<Steps> extras_;
};

} // namespace skiff::platform
