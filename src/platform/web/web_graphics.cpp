#include "platform/web/web_graphics.hpp"

#include "platform/web/bridge.hpp"

namespace skiff::platform::web {

// web/host/canvas2d/ reads these structures from memory.
static_assert(sizeof(Pass) == 24 && offsetof(Pass, background) == 16 && offsetof(Pass, target) == 20 &&
              offsetof(Pass, clears) == 22);
static_assert(sizeof(Batch) == 88 && offsetof(Batch, clip) == 8 && offsetof(Batch, placement) == 24 &&
              offsetof(Batch, textures) == 40 && offsetof(Batch, textureCount) == 84 &&
              offsetof(Batch, blend) == 86 && offsetof(Batch, flashes) == 87);
static_assert(sizeof(Path) == 72 && offsetof(Path, from) == 8 && offsetof(Path, fromColor) == 24 &&
              offsetof(Path, strokeWidth) == 32 && offsetof(Path, closed) == 40 &&
              offsetof(Path, texture) == 44 && offsetof(Path, texturePlace) == 48);
static_assert(sizeof(VertexAttributes) == 8 && offsetof(VertexAttributes, color) == 4 && uvOne == 32768);

void WebGraphics::startGl() {
    pageUseContext();
    gl_ = std::make_unique<GlGraphics>();
    gl_->setImageSource(*this);
}

bool WebGraphics::canReload(TextureId texture) {
    return pageCanReloadImage(texture);
}

void WebGraphics::reload(TextureId texture) {
    pageReloadImage(texture);
}

void WebGraphics::createTexture(TextureId texture, Vec2i size) {
    if (gl_) {
        gl_->createTexture(texture, size);
    } else {
        pageCreateTexture(texture, size.x, size.y);
    }
}

void WebGraphics::draw(const DrawList& frame) {
    if (!pageCanDraw()) return;
    if (const Pass& last = frame.passes.back(); last.target == whiteTexture)
        pageBeginFrame(last.size.x, last.size.y);
    if (gl_) return gl_->draw(frame);
    for (const Pass& pass : frame.passes) {
        pageDraw(&pass, frame.batches.data(), frame.corners.data(), frame.attributes.data(),
                 frame.paths.data(), frame.points.data(), frame.flashes.data());
    }
}

namespace {

/// Hands each call to GL, or else to the page's Canvas 2D code.
class WebExtras final : public GraphicsExtras {
public:
    void setTexture(TextureId texture, Vec2i size, std::span<const Color> pixels, bool smooth) override {
        if (gl != nullptr) return gl->setTexture(texture, size, pixels, smooth);
        pageSetTexture(texture, size.x, size.y, pixels.empty() ? nullptr : pixels.data(), smooth);
    }

    void freeTexture(TextureId texture) override {
        pageFreeTexture(texture);
        if (gl != nullptr) gl->freeTexture(texture);
    }

    Result<> setShader(ShaderId shader, const std::string& source, int textures) override {
        if (gl == nullptr) return Error{"this browser has no WebGL 2"};
        // While the context is lost nothing is drawn, and all is compiled again once it is back.
        return pageCanDraw() ? gl->setShader(shader, source, textures) : Result<>();
    }

    void setBuffer(BufferId buffer, std::span<const Vec2> corners,
                   std::span<const VertexAttributes> attributes) override {
        if (gl != nullptr) gl->setBuffer(buffer, corners, attributes);
    }

    GraphicsExtras* gl = nullptr;
};

} // namespace

GraphicsExtras& WebGraphics::startExtras() {
    static WebExtras extras;
    extras.gl = gl_ ? &gl_->startExtras() : nullptr;
    return extras;
}

} // namespace skiff::platform::web

skiff::platform::GraphicsExtras& skiff::platform::Graphics::extras() {
    return static_cast<web::WebGraphics*>(this)->startExtras();
}
