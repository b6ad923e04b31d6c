#include "pack/atlas_json.hpp"

#include <cmath>

namespace skiff::tools {
namespace {

Json sizeJson(Vec2 size) {
    return Json::object({{"w", size.x}, {"h", size.y}});
}

Json boxJson(Vec2 corner, Vec2 size) {
    return Json::object({{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}});
}

Json frameJson(const detail::AtlasFrame& frame) {
    const Vec2 stored = frame.rotated ? Vec2{frame.area.height, frame.area.width} : frame.area.size();
    Json entry = Json::object({{"filename", frame.name}, {"frame", boxJson(frame.area.position(), stored)}});
    if (frame.page > 0) entry.set("page", frame.page);
    if (frame.rotated) entry.set("rotated", true);
    if (stored != frame.sourceSize || frame.trimOffset != Vec2{}) {
        entry.set("trimmed", true).set("spriteSourceSize", boxJson(frame.trimOffset, stored));
        entry.set("sourceSize", sizeJson(frame.sourceSize));
    }
    if (frame.pivot) entry.set("pivot", Json::object({{"x", frame.pivot->x}, {"y", frame.pivot->y}}));
    if (const auto& edges = frame.borders) {
        entry.set("borders", Json::object({{"left", edges->left},
                                           {"top", edges->top},
                                           {"right", edges->right},
                                           {"bottom", edges->bottom}}));
    }
    return entry;
}

Json animationJson(const detail::AtlasAnimation& animation) {
    Json frames = Json::array();
    Json durations;
    for (const auto& step : animation.steps) {
        frames.push(step.frame);
        if (step.seconds > 0) durations.push(std::round(step.seconds * 1000));
    }
    if (durations.isNull() && animation.repeat == 0) return frames;
    return Json::object({{"frames", frames}, {"durations", durations}, {"repeat", animation.repeat}});
}

} // namespace

Json atlasJson(const detail::Atlas& atlas) {
    Json root = Json::object({{"frames", Json::array()}});
    for (const detail::AtlasFrame& frame : atlas.frames) root.edit("frames").push(frameJson(frame));
    for (const detail::AtlasPage& page : atlas.pages) {
        Json about = Json::object(
            {{"image", page.image}, {"size", sizeJson(toVec2(page.size))}, {"scale", page.scale}});
        atlas.pages.size() == 1 ? root.set("meta", about) : root.edit("textures").push(about);
    }
    for (const detail::AtlasAnimation& animation : atlas.animations)
        root.edit("animations").set(animation.name, animationJson(animation));
    return root;
}

} // namespace skiff::tools
