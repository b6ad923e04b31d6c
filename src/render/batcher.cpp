#include "render/batcher.hpp"

namespace skiff::detail {
namespace {

template <class T>
void appendBytes(std::string& out, std::span<const T> items) {
    out.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

} // namespace

Batcher::Batcher(bool drawsPaths) : drawsPaths_(drawsPaths) {
    slots_.fill(noSlot);
    batches_.reserve(64);
    reserve(4096);
    for (std::string* layout : {&layout_, &layoutBefore_}) layout->reserve(64 * sizeof(platform::Batch));
}

void Batcher::begin(Vec2i size, Color background) {
    changed_ = attributesChanged_ = false;
    pass_ = {.size = size, .background = background};
    clip_ = Rect::at({}, toVec2(size));
    quads_ = 0;
    batches_.clear();
    paths_.clear();
    points_.clear();
    if (arranger_) arranger_->begin();
}

platform::DrawList Batcher::finish() {
    closeBatch();
    pass_.batchCount = static_cast<std::uint32_t>(batches_.size());
    platform::DrawList frame{.passes = {&pass_, 1},
                             .batches = batches_,
                             .corners = std::span(corners_).first(4 * quads_),
                             .attributes = std::span(attributes_).first(4 * quads_),
                             .attributesChanged = attributesChanged_,
                             .paths = paths_,
                             .points = points_};
    if (arranger_) arranger_->arrange(frame);
    std::swap(layout_, layoutBefore_);
    layout_.clear();
    appendBytes(layout_, frame.passes);
    appendBytes(layout_, frame.batches);
    appendBytes(layout_, frame.uniforms);
    appendBytes(layout_, frame.paths);
    appendBytes(layout_, frame.points);
    changed_ = changed_ || layout_ != layoutBefore_;
    return frame;
}

void Batcher::setClip(const Rect& clip) {
    if (clip == clip_) return;
    closeBatch();
    clip_ = clip;
}

void Batcher::reserve(std::size_t moreQuads) {
    const std::size_t needed = 4 * (quads_ + moreQuads);
    if (needed <= corners_.size()) return;
    corners_.resize(needed + needed / 4);
    attributes_.resize(corners_.size());
}

void Batcher::openBatch(Blend blend, std::size_t first) {
    closeBatch();
    batches_.push_back({.first = static_cast<std::uint32_t>(first),
                        .clip = clip_,
                        .layer = layer_,
                        .blend = static_cast<platform::BlendMode>(blend)});
    blend_ = blend;
    open_ = true;
}

void Batcher::closeBatch() {
    if (!open_) return;
    open_ = false;
    platform::Batch& batch = batches_.back();
    batch.count = static_cast<std::uint32_t>(batch.textureCount > 0 ? quads_ : paths_.size()) - batch.first;
    for (const platform::TextureId texture : batch.textures) slots_[texture] = noSlot;
}

void Batcher::claimSlot(platform::TextureId texture, Blend blend) {
    const int most = drawsPaths_ ? 1 : platform::maxBatchTextures;
    if (!open_ || blend != blend_ || batches_.back().textureCount % most == 0) openBatch(blend, quads_);
    platform::Batch& batch = batches_.back();
    batch.textures[batch.textureCount] = texture;
    slots_[texture] = static_cast<std::uint8_t>(batch.textureCount++);
}

void Batcher::addQuad(platform::TextureId texture, Blend blend, Float4 top, Float4 bottom, Word4 uvs,
                      Word4 colors) {
    QuadWriter(*this, 1).add(texture, blend, top, bottom, uvs, colors);
}

void Batcher::addPath(platform::Path path, Blend blend, std::span<const Vec2> points) {
    if (!open_ || blend != blend_ || batches_.back().textureCount > 0) openBatch(blend, paths_.size());
    path.firstPoint = static_cast<std::uint32_t>(points_.size());
    path.pointCount = static_cast<std::uint32_t>(points.size());
    paths_.push_back(path);
    for (const Vec2 point : points) points_.push_back(point);
}

} // namespace skiff::detail
