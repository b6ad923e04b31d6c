#pragma once

#include "render/brush.hpp"

#include <skiff/core/function.hpp>

namespace skiff::detail {

class OwnedTexture;

/// Owns the numbers of all that effects keep on the GPU, and brings it back after a lost context.
class Gpu final : public RenderDevice::Resources {
public:
    struct Shader {
        std::uint64_t key = 0;
        /// 0 if it does not compile.
        platform::ShaderId id = 0;
        std::string failure;
    };

    explicit Gpu(RenderDevice& device) : device(device) {}
    static Gpu& of(RenderDevice& device);

    void flush() override;
    void restore() override;
    /// Counts the lost contexts.
    int losses() const { return losses_; }

    /// The shader known by `key`, compiled from `source()` at first. It is valid until the next call.
    const Shader& shader(std::uint64_t key, int textures, const Function<std::string()>& source);
    /// A shader for the quads of a batch with `count` textures, whose `main` has this body. It finds the
    /// colour of the quad's texture in `texel`, and sets `pixel`. With `paired`, the batch has a second
    /// texture for each slot, from the next power of two on, whose colour is in `partner`.
    platform::ShaderId quadShader(const char* body, int count, int values = 0, bool paired = false);

    /// 0 if all are in use.
    platform::BufferId takeBuffer();
    void freeBuffer(platform::BufferId buffer);

    /// Frees a loaded image or an owned texture.
    void freeTexture(platform::TextureId texture);
    void noteChange(platform::TextureId texture);
    /// Changes whenever what a texture shows does.
    std::uint32_t versionOf(platform::TextureId texture) const;
    /// Whether a texture comes back by itself after a lost context.
    bool survivesLoss(platform::TextureId texture) const;

    std::vector<const OwnedTexture*> ownedTextures() const;

    RenderDevice& device;

private:
    friend class OwnedTexture;
    friend class Surface;

    struct Slot {
        OwnedTexture* owner = nullptr;
        /// It outlasts the owner, since a game may still hold it.
        std::unique_ptr<FrameData> frame;
    };

    std::vector<Slot> slots_;
    std::size_t nextSlot_ = 0;
    std::vector<std::uint32_t> versions_;
    std::vector<Shader> shaders_;
    std::vector<platform::BufferId> spareBuffers_;
    platform::BufferId lastBuffer_ = 0;
    int losses_ = 0;

    /// For surfaces: the one whose drawing is in `scratch_`, and what carries that out.
    const void* painted_ = nullptr;
    Function<void()> pending_;
    bool painting_ = false;
    int surfaces_ = 0;
    /// Last, since it owns textures.
    std::unique_ptr<RenderContext> scratch_;
};

/// A texture that the engine draws onto or fills with pixels. It is freed with this object.
class OwnedTexture {
public:
    /// With all 4,096 in use, it is false and shows as white.
    OwnedTexture(Gpu& gpu, Vec2i size, bool smooth);
    OwnedTexture(const OwnedTexture&) = delete;
    OwnedTexture& operator=(const OwnedTexture&) = delete;
    ~OwnedTexture();

    explicit operator bool() const { return id_ != platform::whiteTexture; }
    platform::TextureId id() const { return id_; }
    Vec2i size() const { return size_; }
    bool smooth() const { return smooth_; }

    /// Takes straight colours, row by row, and keeps them for a lost context.
    void setPixels(std::span<const Color> pixels);
    std::span<const Color> pixels() const { return pixels_; }
    /// A frame of the whole texture that is `size` units large. It stays safe to use when this is gone.
    const FrameData& frame(Vec2 size) const;

    /// Called when a lost context is back, and the texture is there again but holds nothing.
    Function<void()> onLost;

private:
    friend class Gpu;
    void upload() const;

    Gpu& gpu_;
    platform::TextureId id_ = platform::whiteTexture;
    Vec2i size_;
    bool smooth_;
    std::vector<Color> pixels_;
};

} // namespace skiff::detail
