#pragma once

#include "platform/gl/gl_graphics.hpp"
#include "platform/os/offscreen_context.hpp"

#include <skiff/core/grid.hpp>
#include <skiff/core/result.hpp>

#include <memory>

namespace skiff::platform {

/// GlGraphics in a context of its own, drawing into a framebuffer.
class OffscreenGraphics final : public Graphics {
public:
    static Result<std::unique_ptr<OffscreenGraphics>> open();
    explicit OffscreenGraphics(std::unique_ptr<OffscreenContext> context);

    std::string_view name() const override { return name_; }
    void createTexture(TextureId texture, Vec2i size) override;
    void draw(const DrawList& frame) override;
    GraphicsExtras& extras() override { return activate().extras(); }

    /// Makes this context the current one.
    GlGraphics& activate();
    /// The last frame, with straight alpha.
    Grid<Color> readPixels();

private:
    std::unique_ptr<OffscreenContext> context_;
    std::unique_ptr<GlGraphics> gl_;
    std::string_view name_;
    Vec2i size_;
};

} // namespace skiff::platform
