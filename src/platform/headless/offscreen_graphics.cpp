#include "platform/headless/offscreen_graphics.hpp"

#include "platform/gl/gl.hpp"

#include <algorithm>

namespace skiff::platform {
namespace {

Color straightened(Color pixel) {
    if (pixel.a == 0) return colors::transparent;
    const auto scaled = [&pixel](int level) {
        return static_cast<std::uint8_t>(std::min((level * 255 + pixel.a / 2) / pixel.a, 255));
    };
    return pixel.a == 255 ? pixel : Color{scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a};
}

} // namespace

Result<std::unique_ptr<OffscreenGraphics>> OffscreenGraphics::open() {
    Result<std::unique_ptr<OffscreenContext>> context = OffscreenContext::open();
    if (!context) return context.error();
    return std::make_unique<OffscreenGraphics>(std::move(*context));
}

OffscreenGraphics::OffscreenGraphics(std::unique_ptr<OffscreenContext> context)
    : context_(std::move(context)) {
    context_->makeCurrent();
    GLuint framebuffer = 0;
    GLuint pixels = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenRenderbuffers(1, &pixels);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
    gl_ = std::make_unique<GlGraphics>();
    name_ = gl_->name();
}

GlGraphics& OffscreenGraphics::activate() {
    context_->makeCurrent();
    return *gl_;
}

void OffscreenGraphics::createTexture(TextureId texture, Vec2i size) {
    activate().createTexture(texture, size);
}

void OffscreenGraphics::draw(const DrawList& frame) {
    GlGraphics& gl = activate();
    if (const Pass& last = frame.passes.back(); last.target == whiteTexture && last.size != size_) {
        size_ = last.size;
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size_.x, size_.y);
    }
    gl.draw(frame);
}

Grid<Color> OffscreenGraphics::readPixels() {
    if (size_.x <= 0 || size_.y <= 0) return {};
    activate();
    Grid<Color> pixels(size_);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, &pixels[{0, 0}]);
    // GL's first row is the bottom one.
    for (int y = 0; y < size_.y / 2; ++y) {
        Color* row = &pixels[{0, y}];
        std::swap_ranges(row, row + size_.x, &pixels[{0, size_.y - 1 - y}]);
    }
    std::ranges::transform(pixels, pixels.begin(), straightened);
    return pixels;
}

} // namespace skiff::platform
