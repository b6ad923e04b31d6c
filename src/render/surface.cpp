#include "render/surface.hpp"

#include "render/compositor.hpp"

#include <algorithm>
#include <utility>

namespace skiff::detail {
namespace {

constexpr std::size_t mostHistoryBytes = 8 << 20;

/// Removes the first `count` items from a span, and returns them.
template <class T>
std::span<const T> takeFirst(std::span<const T>& items, std::size_t count) {
    return std::exchange(items, items.subspan(count)).first(count);
}

} // namespace

void Surface::History::clear() {
    const auto empty = [](auto&... lists) { (lists.clear(), ...); };
    empty(flushes, batches, corners, attributes, paths, points);
    bytes = 0;
}

void Surface::History::add(const platform::DrawList& frame) {
    const auto append = [this](auto& list, auto items) {
        for (const auto& item : items) list.push_back(item);
        bytes += items.size_bytes();
    };
    flushes.push_back({frame.passes[0], frame.corners.size(), frame.paths.size(), frame.points.size()});
    bytes += sizeof(Flush);
    append(batches, frame.batches);
    append(corners, frame.corners);
    append(attributes, frame.attributes);
    append(paths, frame.paths);
    append(points, frame.points);
}

void Surface::History::replay(platform::Graphics& graphics) const {
    platform::DrawList left{{}, batches, corners, attributes, true, paths, points};
    for (const Flush& flush : flushes) {
        graphics.draw({{&flush.pass, 1},
                       takeFirst(left.batches, flush.pass.batchCount),
                       takeFirst(left.corners, flush.corners),
                       takeFirst(left.attributes, flush.corners),
                       true,
                       takeFirst(left.paths, flush.paths),
                       takeFirst(left.points, flush.points)});
    }
}

Surface::Surface(Gpu& gpu, Vec2i size, bool smooth) : gpu_(gpu), texture_(gpu, size, smooth) {
    RenderDevice& device = gpu.device;
    if (gpu.surfaces_++ == 0) {
        gpu.scratch_.reset(new RenderContext{Batcher(device.graphics.drawsPaths()), device.text,
                                             device.pixelArt, &device, false});
    }
    texture_.onLost = [this] { restore(); };
    clear(colors::transparent);
}

Surface::~Surface() {
    gpu_.flush();
    if (--gpu_.surfaces_ == 0) gpu_.scratch_.reset();
}

void Surface::start(std::optional<Color> background) {
    if (gpu_.painted_ == this && !background) return;
    gpu_.flush();
    gpu_.scratch_->batcher.begin(texture_.size(), background.value_or(colors::transparent));
    gpu_.painted_ = this;
    gpu_.pending_ = [this, clears = background.has_value()] { carryOut(clears); };
}

void Surface::clear(Color color) {
    if (texture_ && !gpu_.painting_) start(color);
}

bool Surface::paint(const Function<void(const Brush&)>& draw, bool erases) {
    if (gpu_.painting_) return false;
    if (!texture_ || gpu_.device.graphics.name() == "none") return true;
    start(std::nullopt);
    const Brush brush{gpu_.scratch_.get()};
    Compositor& compositor = Compositor::of(brush);
    const Compositor::Mark mark = erases ? compositor.split() : compositor.mark();
    gpu_.painting_ = true;
    draw(brush);
    gpu_.painting_ = false;
    if (!erases) return true;
    for (platform::Batch& batch : compositor.batchesSince(mark)) {
        if (compositor.inOpenLayer(batch)) batch.blend = platform::BlendMode::Erase;
    }
    return true;
}

void Surface::carryOut(bool clears) {
    // No GPU can read a texture while it draws onto it.
    for (platform::Batch& batch : Compositor::of({gpu_.scratch_.get()}).batchesSince({})) {
        for (platform::TextureId& texture : batch.textures) {
            if (texture != texture_.id()) continue;
            if (!blank_) {
                blank_ = std::make_unique<OwnedTexture>(gpu_, Vec2i{1, 1}, false);
                blank_->setPixels({&colors::transparent, 1});
            }
            texture = blank_->id();
        }
    }
    platform::DrawList frame = gpu_.scratch_->batcher.finish();
    passes_.assign(frame.passes.begin(), frame.passes.end());
    passes_.back().target = texture_.id();
    passes_.back().clears = clears ? 1 : 0;
    frame.passes = passes_;
    gpu_.device.graphics.draw(frame);
    gpu_.noteChange(texture_.id());
    keep(frame);
}

bool Surface::canKeep(platform::TextureId texture) {
    if (!gpu_.survivesLoss(texture)) return false;
    const auto known = std::ranges::find(sources_, texture, &Source::texture);
    if (known == sources_.end()) sources_.push_back({texture, gpu_.versionOf(texture)});
    return true;
}

void Surface::keep(const platform::DrawList& frame) {
    const platform::Pass& pass = frame.passes.back();
    if (pass.clears != 0) {
        history_.clear();
        sources_.clear();
        restorable_ = true;
    }
    const auto keepable = [this](platform::TextureId texture) { return canKeep(texture); };
    restorable_ = restorable_ && frame.passes.size() == 1 && history_.bytes < mostHistoryBytes;
    for (const platform::Batch& batch : frame.batches)
        restorable_ = restorable_ && batch.shader == 0 && !batch.flashes &&
                      std::ranges::all_of(batch.textures, keepable);
    for (const platform::Path& path : frame.paths)
        restorable_ = restorable_ && keepable(static_cast<platform::TextureId>(path.texture));
    if (restorable_) history_.add(frame);
}

void Surface::restore() {
    gpu_.flush();
    const auto unchanged = [this](const Source& source) {
        return gpu_.versionOf(source.texture) == source.version;
    };
    if (!restorable_ || !std::ranges::all_of(sources_, unchanged)) {
        clear(colors::transparent);
        if (onLost) onLost();
        return;
    }
    history_.replay(gpu_.device.graphics);
}

} // namespace skiff::detail
