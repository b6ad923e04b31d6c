#include "formats/atlas.hpp"

#include "formats/decimal.hpp"
#include "formats/native/aseprite_tags.hpp"
#include "formats/source_text.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr float maxPixels = 65536;

/// Exporters write some numbers, such as the scale, as text.
double looseNumber(const Json& value, double fallback) {
    return value.number(parseDecimal(value.text()).value_or(fallback));
}

Rect rectOf(const Json& box) {
    return {box["x"].real(), box["y"].real(), box["w"].real(-1), box["h"].real(-1)};
}

bool within(Vec2 v, float low) {
    return v.x >= low && v.y >= low && v.x <= maxPixels && v.y <= maxPixels;
}

std::optional<AtlasBorders> bordersOf(const Json& entry, Vec2 size) {
    if (const Json& edges = entry["borders"]; edges.size() > 0) {
        return {{edges["left"].real(), edges["top"].real(), edges["right"].real(), edges["bottom"].real()}};
    }
    const Rect middle = rectOf(entry["scale9Borders"]);
    if (middle.width < 0) return std::nullopt;
    return {{middle.x, middle.y, size.x - middle.right(), size.y - middle.bottom()}};
}

class AtlasReader {
public:
    AtlasReader(Atlas& atlas, std::string_view path) : atlas_(atlas), path_(path) {}

    /// False if the file is wrong; `cause` then says why.
    bool read(const Json& root) {
        const std::size_t dot = path_.rfind('.');
        atlas_.fallbackImage =
            concat(path_.substr(0, dot > path_.rfind('/') + 1 ? dot : path_.size()), ".png");
        const Json& meta = root["meta"];
        for (const Json& texture : root["textures"].items()) {
            if (!readPage(texture) || !readFrames(texture["frames"], atlas_.pages.size() - 1)) return false;
        }
        if (atlas_.pages.empty()) {
            if (root["frames"].type() < Json::Type::Array)
                return fail("not an atlas: a", "frames", "list is missing");
            if (!readPage(meta)) return false;
        }
        if (!readFrames(root["frames"], 0)) return false;
        for (const Json& other : meta["related_multi_packs"].items()) {
            atlas_.related.push_back(resolvePath(path_, other.text()));
        }
        for (const auto& [name, entry] : root["animations"].members()) {
            AtlasAnimation& animation = addAnimation(name);
            animation.repeat = entry["repeat"].integer();
            for (const Json& frame : (entry.has("frames") ? entry["frames"] : entry).items()) {
                const float seconds = entry["durations"][animation.steps.size()].real() / 1000;
                animation.steps.push_back({std::string(frame.text()), seconds});
            }
        }
        for (const Json& tag : meta["frameTags"].items()) {
            if (!readTag(tag)) return false;
        }
        return true;
    }

    std::string cause;

private:
    bool fail(std::string_view what, std::string_view name, std::string_view why) {
        cause = concat(what, " \"", name, "\" ", why);
        return false;
    }

    bool readPage(const Json& about) {
        const std::string_view image = about["image"].text();
        const double scale = looseNumber(about["scale"], 1);
        if (!(scale >= 0.01 && scale <= 100)) return fail("page", image, "needs a scale from 0.01 to 100");
        atlas_.pages.push_back({image.empty() ? atlas_.fallbackImage : resolvePath(path_, image),
                                {about["size"]["w"].integer(), about["size"]["h"].integer()},
                                static_cast<float>(scale)});
        return true;
    }

    bool readFrames(const Json& frames, std::size_t page) {
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const bool listed = frames.members().empty();
            const Json& entry = listed ? frames[i] : frames.members()[i].value;
            const std::string_view name = listed ? entry["filename"].text() : frames.members()[i].key;
            AtlasFrame& frame = atlas_.frames.emplace_back();
            frame.name = name.empty() ? concat(i) : concat(name);
            const auto named = static_cast<std::size_t>(entry["page"].integer(-1));
            frame.page = static_cast<int>(named < atlas_.pages.size() ? named : page);
            if (!readFrame(entry, frame)) return false;
        }
        return true;
    }

    bool readFrame(const Json& entry, AtlasFrame& frame) {
        const Rect stored = rectOf(entry["frame"]);
        frame.seconds = entry["duration"].real() / 1000;
        frame.rotated = entry["rotated"].boolean();
        frame.area = frame.rotated ? Rect{stored.x, stored.y, stored.height, stored.width} : stored;
        const Json& source = entry["sourceSize"];
        frame.sourceSize = {source["w"].real(stored.width), source["h"].real(stored.height)};
        if (entry["trimmed"].boolean(true)) frame.trimOffset = rectOf(entry["spriteSourceSize"]).position();
        if (!within(stored.position(), 0) || !within(stored.size(), 0) || !within(frame.sourceSize, 0) ||
            !within(frame.trimOffset, -maxPixels)) {
            return fail("frame", frame.name,
                        "needs a \"frame\" with x, y, w and h, and sizes from 0 to 65536");
        }
        const Json& pivot = entry[entry.has("anchor") ? "anchor" : "pivot"];
        if (!pivot.isNull()) {
            const auto share = [&](std::string_view axis, std::size_t place) {
                return Json(looseNumber(pivot.has(axis) ? pivot[axis] : pivot[place], 1e9)).real(1e9F);
            };
            frame.pivot = Vec2{share("x", 0), share("y", 1)};
            if (!within(*frame.pivot, -maxPixels))
                return fail("frame", frame.name,
                            R"(needs a pivot of two numbers, such as {"x": 0.5, "y": 1})");
        }
        frame.borders = bordersOf(entry, frame.sourceSize);
        return true;
    }

    AtlasAnimation& addAnimation(std::string_view name) {
        atlas_.animations.emplace_back().name = name;
        return atlas_.animations.back();
    }

    bool readTag(const Json& source) {
        AtlasAnimation& animation = addAnimation(source["name"].text());
        const std::string_view direction = source["direction"].text();
        const FrameTag tag{source["from"].integer(-1), source["to"].integer(-1),
                           direction.ends_with("reverse"), direction.starts_with("pingpong"),
                           std::max(Json(looseNumber(source["repeat"], 0)).integer(), 0)};
        if (tag.from < 0 || tag.to < tag.from || tag.to >= std::ssize(atlas_.frames)) {
            return fail("tag", animation.name, "names frames that are not in the file");
        }
        for (int step = 0; step < tag.stepCount(); ++step) {
            const int index = tag.frameAt(step);
            const AtlasFrame& frame = atlas_.frames[static_cast<std::size_t>(index)];
            steps_ += 1 + frame.name.size() / 32;
            if (steps_ > maxAnimationSteps)
                return fail("tag", animation.name, "passes the limit of a million steps");
            animation.steps.push_back({frame.name, frame.seconds, index});
        }
        animation.repeat = tag.cycles();
        return true;
    }

    Atlas& atlas_;
    std::string_view path_;
    std::size_t steps_ = 0;
};

} // namespace

Result<Atlas> parseAtlas(std::string_view bytes, std::string_view path) {
    auto root = parseJson(bytes, path);
    if (!root) return root.error();
#ifndef __EMSCRIPTEN__
    // For the web, the asset step has done this.
    placeAsepriteTags(*root, path);
#endif
    Atlas atlas;
    AtlasReader reader(atlas, path);
    if (!reader.read(*root)) return Error{concat(path, ": ", reader.cause)};
    return atlas;
}

} // namespace skiff::detail
