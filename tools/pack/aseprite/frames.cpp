#include "pack/aseprite/frames.hpp"

#include <algorithm>

namespace skiff::tools::aseprite {
namespace {

/// Null before the slice's first key, and while it is hidden.
const Slice::Key* keyAt(const Slice& slice, int frame) {
    const auto next = std::ranges::upper_bound(slice.keys, frame, {}, &Slice::Key::frame);
    return next == slice.keys.begin() || next[-1].bounds.empty() ? nullptr : &next[-1];
}

/// The slice whose pivot is the whole sprite's: the one called "pivot", or else the only one that has a
/// pivot.
const Slice* pivotSliceOf(const Sprite& sprite) {
    std::vector<const Slice*> found;
    for (const Slice& slice : sprite.slices) {
        if (std::ranges::none_of(slice.keys, [](const Slice::Key& key) { return key.pivot.has_value(); }))
            continue;
        if (slice.name == "pivot") return &slice;
        found.push_back(&slice);
    }
    return found.size() == 1 ? found[0] : nullptr;
}

std::optional<detail::AtlasBorders> bordersAround(const Slice::Key& key) {
    if (!key.center) return std::nullopt;
    return {{key.center->x, key.center->y, key.bounds.width - key.center->right(),
             key.bounds.height - key.center->bottom()}};
}

Artwork artworkOf(const Sprite& sprite, std::string name, Picture pixels) {
    const Vec2i size = pixels.size();
    return {.name = std::move(name),
            .source = sprite.path,
            .pixels = std::move(pixels),
            .size = size,
            .pixelScale = 1};
}

} // namespace

void addToAtlas(const Sprite& sprite, const std::string& folder, AtlasContents& contents) {
    const auto inFolder = [&](const auto& name) { return concat(folder, folder.empty() ? "" : "/", name); };
    const auto frameName = [&](int frame) {
        return sprite.frames.size() == 1 && !folder.empty() ? folder : inFolder(frame);
    };
    const Slice* pivotSlice = pivotSliceOf(sprite);
    std::vector<Artwork> slices;
    for (int frame = 0; frame < std::ssize(sprite.frames); ++frame) {
        Artwork art = artworkOf(sprite, frameName(frame), flatten(sprite, static_cast<std::size_t>(frame)));
        for (const Slice& slice : sprite.slices) {
            const Slice::Key* key = keyAt(slice, frame);
            if (key == nullptr) continue;
            if (&slice == pivotSlice && key->pivot)
                art.pivot = (key->bounds.position() + *key->pivot) / toVec2(sprite.size);
            if (key->center && key->bounds == Rect::at({}, toVec2(sprite.size)))
                art.borders = bordersAround(*key);
            if (key->frame != frame) continue;
            const bool first = key == &*std::ranges::find_if(slice.keys, [](const Slice::Key& each) {
                                   return !each.bounds.empty();
                               });
            Artwork part =
                artworkOf(sprite, inFolder(first ? slice.name : concat(slice.name, '/', frame)),
                          cropped(art.pixels, toCell(key->bounds.position()), toCell(key->bounds.size())));
            if (key->pivot) part.pivot = *key->pivot / key->bounds.size();
            part.borders = bordersAround(*key);
            part.trim();
            slices.push_back(std::move(part));
        }
        art.trim();
        contents.pictures.push_back(std::move(art));
    }
    for (Artwork& slice : slices) {
        // Animations find frames by name, so a slice called "2" must not stand in for that frame.
        const std::optional<std::int64_t> number = parseInteger(slice.name.substr(inFolder("").size()));
        if (number && *number >= 0 && *number < std::ssize(sprite.frames)) slice.name += " (slice)";
        contents.pictures.push_back(std::move(slice));
    }

    std::vector<Tag> tags = sprite.tags;
    if (tags.empty() && sprite.frames.size() > 1)
        tags.push_back({"all", {.to = static_cast<int>(sprite.frames.size()) - 1}});
    for (const auto& [name, range] : tags) {
        detail::AtlasAnimation animation{.name = inFolder(name), .repeat = range.cycles()};
        for (int step = 0; step < range.stepCount(); ++step) {
            const int frame = range.frameAt(step);
            animation.steps.push_back(
                {frameName(frame),
                 static_cast<float>(sprite.frames[static_cast<std::size_t>(frame)].milliseconds) / 1000});
        }
        contents.animations.push_back(std::move(animation));
    }
}

} // namespace skiff::tools::aseprite
