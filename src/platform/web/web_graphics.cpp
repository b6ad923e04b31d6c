#include "platform/web/web_graphics.hpp"

#include "platform/web/bridge.hpp"

namespace skiff::platform::web {

// web/host/canvas2d.js reads these structures from memory.
static_assert(sizeof(Batch) == 44 && offsetof(Batch, clip) == 8 && offsetof(Batch, textures) == 24 &&
              offsetof(Batch, textureCount) == 40 && offsetof(Batch, blend) == 41);
static_assert(sizeof(Path) == 44 && offsetof(Path, from) == 8 && offsetof(Path, fromColor) == 24 &&
              offsetof(Path, strokeWidth) == 32 && offsetof(Path, closed) == 40);
static_assert(sizeof(VertexAttributes) == 8 && offsetof(VertexAttributes, color) == 4 && uvOne == 32768);

void WebGraphics::startGl() {
    pageUseContext();
    gl_ = std::make_unique<GlGraphics>();
}

void WebGraphics::createTexture(TextureId texture, Vec2i size) {
    if (gl_) {
        gl_->createTexture(texture, size);
    } else {
        pageCreateTexture(texture, size.x, size.y);
    }
}

void WebGraphics::draw(const DrawList& frame) {
    if (!pageBeginFrame(frame.size.x, frame.size.y)) return;
    if (gl_) {
        gl_->draw(frame);
    } else {
        pageDraw(frame.background, frame.batches.data(), frame.batches.size(), frame.corners.data(),
                 frame.attributes.data(), frame.paths.data(), frame.points.data());
    }
}

} // namespace skiff::platform::web
