// The compositor's view of the whole frame: runs of batches, flashes, and the order of passes.

#include "render/compositor.hpp"

#include <skiff/core/hasher.hpp>

#include <algorithm>
#include <utility>

namespace skiff::detail {
namespace {

/// A page that no frame has needed for this long is freed, but for as many as cover the screen about twice:
/// an effect that comes and goes then starts without a stall.
constexpr int framesKept = 120;
constexpr int spareScreens = 2;

constexpr const char* flashShader = "pixel=texel*tint;pixel.rgb=pixel.rgb*flash.a+flash.rgb*pixel.a;";

Color flashed(Color own, Color flash) {
    return lerp(own, Color{flash.r, flash.g, flash.b, own.a}, static_cast<float>(flash.a) / 255);
}

} // namespace

void Compositor::begin() {
    for (Page& page : pages_) {
        const int framesUnused = page.stage == 0 ? page.framesUnused + 1 : 0;
        page = {.texture = std::move(page.texture), .framesUnused = framesUnused};
    }
    const auto pixelsOf = [](Vec2i size) { return static_cast<float>(size.x) * static_cast<float>(size.y); };
    float spare = spareScreens * pixelsOf(batcher_.pass_.size + Vec2i{256, 256});
    std::erase_if(pages_, [&](const Page& page) {
        if (page.framesUnused <= framesKept) return false;
        spare -= pixelsOf(page.texture->size());
        return spare < 0;
    });
    stage_ = 0;
    pixels_ = 0;
    layerTargets_.resize(1);
    targets_.resize(1);
    flashes_.clear();
    uniforms_.clear();
}

Compositor::Mark Compositor::mark() const {
    return {batcher_.batches_.size(), batcher_.quads_, batcher_.paths_.size()};
}

Compositor::Mark Compositor::split() {
    batcher_.closeBatch();
    return mark();
}

std::span<platform::Batch> Compositor::batchesSince(Mark mark) {
    batcher_.closeBatch();
    return std::span(batcher_.batches_).subspan(mark.batch);
}

std::span<const Vec2> Compositor::cornersSince(Mark mark) const {
    return std::span(batcher_.corners_).first(4 * batcher_.quads_).subspan(4 * mark.quad);
}

std::span<const platform::VertexAttributes> Compositor::attributesSince(Mark mark) const {
    return std::span(batcher_.attributes_).first(4 * batcher_.quads_).subspan(4 * mark.quad);
}

void Compositor::rewind(Mark mark) {
    batcher_.closeBatch();
    batcher_.batches_.resize(mark.batch);
    batcher_.quads_ = mark.quad;
    while (!flashes_.empty() && flashes_.back().end > mark.quad) flashes_.pop_back();
    batcher_.touch();
}

void Compositor::addBatch(platform::Batch batch) {
    batcher_.closeBatch();
    batch.layer = batcher_.layer_;
    batcher_.batches_.push_back(batch);
}

void Compositor::setShader(platform::Batch& batch, platform::ShaderId shader,
                           std::span<const platform::Uniform> values) {
    batch.shader = shader;
    batch.firstUniform = static_cast<std::uint32_t>(uniforms_.size());
    batch.uniformCount = static_cast<std::uint16_t>(values.size());
    for (const platform::Uniform& value : values) uniforms_.push_back(value);
}

void Compositor::flash(Mark mark, Color color) {
    if (mark.quad < batcher_.quads_) flashes_.push_back({mark.quad, batcher_.quads_, color});
    for (platform::Path& path : std::span(batcher_.paths_).subspan(mark.path)) {
        path.fromColor = flashed(path.fromColor, color);
        path.toColor = flashed(path.toColor, color);
    }
}

[[gnu::flatten]] void Compositor::applyFlashes(platform::DrawList& frame) {
    Hasher hasher;
    for (const Flash& flash : flashes_)
        hasher.add(flash.first, flash.end, std::bit_cast<std::uint32_t>(flash.color));
    if (std::exchange(flashHash_, hasher.value()) != hasher.value()) batcher_.touch();
    if (flashes_.empty()) return;

    flashColors_.resize(frame.corners.size());
    const Word4 none = Word4{} + std::bit_cast<std::uint32_t>(colors::black);
    for (std::size_t corner = 0; corner < flashColors_.size(); corner += 4)
        std::memcpy(static_cast<void*>(&flashColors_[corner]), &none, sizeof none);
    for (const Flash& flash : flashes_) {
        // A group's flash comes after those of its members, and lies over them.
        const Color added = premultiplied(flash.color);
        const auto kept = static_cast<std::uint8_t>(255 - added.a);
        for (std::size_t quad = flash.first; quad < flash.end; ++quad) {
            Color color = modulate(flashColors_[4 * quad], {kept, kept, kept, kept});
            color = {static_cast<std::uint8_t>(color.r + added.r),
                     static_cast<std::uint8_t>(color.g + added.g),
                     static_cast<std::uint8_t>(color.b + added.b), color.a};
            const Word4 corners = Word4{} + std::bit_cast<std::uint32_t>(color);
            std::memcpy(static_cast<void*>(&flashColors_[4 * quad]), &corners, sizeof corners);
        }
    }
    frame.flashes = flashColors_;
    for (platform::Batch& batch : batcher_.batches_) {
        if (batch.textureCount == 0 || batch.shader != 0 || batch.buffer != 0) continue;
        const auto colors = frame.flashes.subspan(4 * std::size_t{batch.first}, 4 * std::size_t{batch.count});
        batch.flashes = std::ranges::any_of(colors, [](Color color) { return color.a < 255; });
        if (batch.flashes && !batcher_.drawsPaths())
            batch.shader = gpu.quadShader(flashShader, batch.textureCount);
    }
}

void Compositor::arrange(platform::DrawList& frame) {
    applyFlashes(frame);
    frame.uniforms = uniforms_;
    // It is the back end's notice that the frame may use its extras.
    gpu.device.graphics.extras();
    if (layerTargets_.size() == 1) return;

    // A counting sort, which keeps the order within each pass.
    targets_[0] = {0, frame.passes[0]};
    targets_[0].pass.batchCount = 0;
    const auto targetOf = [this](const platform::Batch& batch) {
        const std::size_t target = layerTargets_[batch.layer];
        return target == noTarget || batch.count == 0 ? nullptr : &targets_[target].pass;
    };
    for (const platform::Batch& batch : frame.batches) {
        if (platform::Pass* pass = targetOf(batch)) ++pass->batchCount;
    }
    const int lastStage = std::ranges::max(targets_, {}, &Target::stage).stage + 1;
    targets_[0].stage = lastStage;
    passes_.clear();
    std::uint32_t total = 0;
    for (int stage = 1; stage <= lastStage; ++stage) {
        for (Target& target : targets_) {
            if (target.stage != stage) continue;
            target.pass.firstBatch = std::exchange(total, total + target.pass.batchCount);
            passes_.push_back(target.pass);
        }
    }
    sorted_.resize(total);
    // Layers lie apart, so the first batches of all can go together, and like layers then share their state.
    for (const bool firsts : {true, false}) {
        begun_.assign(layerTargets_.size(), 0);
        for (const platform::Batch& batch : frame.batches) {
            platform::Pass* pass = targetOf(batch);
            if (pass != nullptr && (std::exchange(begun_[batch.layer], 1) == 0) == firsts)
                sorted_[pass->firstBatch++] = batch;
        }
    }
    frame.passes = passes_;
    frame.batches = sorted_;
}

} // namespace skiff::detail
