#pragma once

#include "platform/gl/gl_graphics.hpp"

#include <memory>

namespace skiff::platform::web {

/// Draws with WebGL 2 once the page has started it, and otherwise through the page's Canvas 2D code.
class WebGraphics final : public Graphics, GlGraphics::ImageSource {
public:
    std::string_view name() const override { return gl_ ? gl_->name() : "canvas2d"; }
    bool drawsPaths() const override { return !gl_; }
    void createTexture(TextureId texture, Vec2i size) override;
    void draw(const DrawList& frame) override;

    /// Starts afresh on the page's WebGL context: at first, and after each loss.
    void startGl();
    GraphicsExtras& startExtras();
    GlGraphics& gl() { return *gl_; }

private:
    bool canReload(TextureId texture) override;
    void reload(TextureId texture) override;

    std::unique_ptr<GlGraphics> gl_;
};

} // namespace skiff::platform::web
