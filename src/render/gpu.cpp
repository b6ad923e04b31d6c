#include "render/gpu.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>
#include <utility>

namespace skiff::detail {

Gpu& Gpu::of(RenderDevice& device) {
    if (!device.resources) device.resources = std::make_unique<Gpu>(device);
    return static_cast<Gpu&>(*device.resources);
}

void Gpu::flush() {
    if (painting_ || !pending_) return;
    painted_ = nullptr;
    std::exchange(pending_, {})();
}

void Gpu::restore() {
    ++losses_;
    shaders_.clear();
    for (const Slot& slot : slots_) {
        if (slot.owner != nullptr) slot.owner->upload();
    }
    // NOLINTNEXTLINE(modernize-loop-convert): a handler may add textures
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        const OwnedTexture* texture = slots_[index].owner;
        if (texture != nullptr && texture->onLost) texture->onLost();
    }
    flush();
}

const Gpu::Shader& Gpu::shader(std::uint64_t key, int textures, const Function<std::string()>& source) {
    const auto known = std::ranges::find(shaders_, key, &Shader::key);
    if (known != shaders_.end()) return *known;
    const auto id = static_cast<platform::ShaderId>(shaders_.size() + 1);
    const Result<> compiled = device.graphics.extras().setShader(id, source(), textures);
    shaders_.push_back({key, compiled ? id : platform::ShaderId{0}, compiled.error().message});
    return shaders_.back();
}

platform::ShaderId Gpu::quadShader(const char* body, int count, int values, bool paired) {
    const auto slots = static_cast<int>(std::bit_ceil(static_cast<unsigned>(count)));
    const int textures = paired ? 2 * slots : slots;
    const auto source = [&] {
        return concat("precision highp float;uniform lowp sampler2D pages[", textures,
                      "];uniform vec4 values[", std::max(values, 1),
                      "];in vec2 at,position;in vec4 tint,flash;flat in highp uint slot;out vec4 pixel;"
                      "void main(){vec4 texel,partner;",
                      platform::pageReading("texel", 0, slots),
                      paired ? platform::pageReading("partner", slots, slots) : std::string(), body, '}');
    };
    const std::uint64_t key = Hasher().add(std::bit_cast<std::uintptr_t>(body), textures).value();
    return shader(key, textures, [&source] { return source(); }).id;
}

platform::BufferId Gpu::takeBuffer() {
    if (spareBuffers_.empty()) return lastBuffer_ < UINT16_MAX ? ++lastBuffer_ : platform::BufferId{0};
    const platform::BufferId buffer = spareBuffers_.back();
    spareBuffers_.pop_back();
    return buffer;
}

void Gpu::freeBuffer(platform::BufferId buffer) {
    if (buffer == 0) return;
    device.graphics.extras().setBuffer(buffer, {}, {});
    spareBuffers_.push_back(buffer);
}

void Gpu::freeTexture(platform::TextureId texture) {
    flush();
    device.graphics.extras().freeTexture(texture);
    noteChange(texture);
}

void Gpu::noteChange(platform::TextureId texture) {
    if (texture >= versions_.size()) versions_.resize(texture + 1U);
    ++versions_[texture];
    device.changed = true;
}

std::uint32_t Gpu::versionOf(platform::TextureId texture) const {
    return (texture < versions_.size() ? versions_[texture] : 0) +
           (texture >= firstImageTexture ? device.imageRevision : 0);
}

bool Gpu::survivesLoss(platform::TextureId texture) const {
    if (texture < firstOwnedTexture) return texture == platform::whiteTexture;
    if (texture >= firstImageTexture) return true;
    const OwnedTexture* owner = slots_[texture - firstOwnedTexture].owner;
    return owner != nullptr && !owner->pixels_.empty();
}

std::vector<const OwnedTexture*> Gpu::ownedTextures() const {
    std::vector<const OwnedTexture*> textures;
    for (const Slot& slot : slots_) {
        if (slot.owner != nullptr) textures.push_back(slot.owner);
    }
    return textures;
}

OwnedTexture::OwnedTexture(Gpu& gpu, Vec2i size, bool smooth) : gpu_(gpu), size_(size), smooth_(smooth) {
    // Numbers go round, so that a frame that was kept too long seldom shows another's picture.
    constexpr std::size_t count = firstImageTexture - firstOwnedTexture;
    for (std::size_t tried = 0; tried < count && !*this; ++tried) {
        const std::size_t index = gpu.nextSlot_++ % count;
        if (index == gpu.slots_.size()) gpu.slots_.emplace_back();
        if (gpu.slots_[index].owner != nullptr) continue;
        gpu.slots_[index].owner = this;
        id_ = static_cast<platform::TextureId>(firstOwnedTexture + index);
    }
    upload();
}

OwnedTexture::~OwnedTexture() {
    if (!*this) return;
    gpu_.freeTexture(id_);
    gpu_.slots_[id_ - firstOwnedTexture].owner = nullptr;
}

void OwnedTexture::upload() const {
    if (*this) gpu_.device.graphics.extras().setTexture(id_, size_, pixels_, smooth_);
}

void OwnedTexture::setPixels(std::span<const Color> pixels) {
    gpu_.flush();
    pixels_.resize(pixels.size());
    std::ranges::transform(pixels, pixels_.begin(), premultiplied);
    upload();
    gpu_.noteChange(id_);
}

const FrameData& OwnedTexture::frame(Vec2 size) const {
    if (!*this) return missingFrame();
    std::unique_ptr<FrameData>& frame = gpu_.slots_[id_ - firstOwnedTexture].frame;
    if (!frame) frame = std::make_unique<FrameData>();
    *frame = frameOf(id_, size, Rect::at({}, size));
    frame->texelsPerUnit = static_cast<float>(size_.x) / size.x;
    return *frame;
}

} // namespace skiff::detail
