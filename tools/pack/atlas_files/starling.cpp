#include "common/files.hpp"
#include "formats/decimal.hpp"
#include "pack/atlas_files/readers.hpp"

#include <skiff/formats/xml.hpp>

#include <algorithm>
#include <map>

namespace skiff::tools {
namespace {

/// Its pivot is in pixels.
detail::AtlasFrame subTextureOf(const XmlElement& element, const std::string& path) {
    detail::AtlasFrame frame{.name = std::string(element.attribute("name"))};
    const auto length = [&](std::string_view name, float low, std::string_view fallback) {
        const std::optional<double> number = detail::parseDecimal(element.attribute(name, fallback));
        if (!number || *number < low || *number > maxAtlasLength) {
            fail(path, ':', element.line, ": frame \"", frame.name, "\": \"", name,
                 "\" must be a number from ", low, " to ", maxAtlasLength);
        }
        return static_cast<float>(*number);
    };
    frame.area = {length("x", 0, ""), length("y", 0, ""), length("width", 0, ""), length("height", 0, "")};
    const std::string_view rotated = trimmed(element.attribute("rotated"));
    frame.rotated = rotated == "true" || rotated == "True" || rotated == "TRUE" || rotated == "1";
    frame.sourceSize = {length("frameWidth", 0, "0"), length("frameHeight", 0, "0")};
    if (frame.sourceSize.x > 0 && frame.sourceSize.y > 0) {
        frame.trimOffset =
            Vec2{} - Vec2{length("frameX", -maxAtlasLength, "0"), length("frameY", -maxAtlasLength, "0")};
    } else {
        frame.sourceSize = frame.rotated ? Vec2{frame.area.height, frame.area.width} : frame.area.size();
    }
    if (!element.attribute("pivotX").empty() || !element.attribute("pivotY").empty())
        frame.pivot = Vec2{length("pivotX", -maxAtlasLength, "0"), length("pivotY", -maxAtlasLength, "0")};
    return frame;
}

} // namespace

ForeignAtlas readStarlingAtlas(std::string_view bytes, const std::string& path) {
    const XmlElement root = must(parseXml(bytes, path));
    if (root.name != "TextureAtlas")
        fail(path, ": not a Starling or Sparrow atlas, which begins with <TextureAtlas>");
    if (root.children.size() > maxAtlasFrames) fail(path, ": more than 100,000 frames");
    detail::Atlas atlas{.pages = {{std::string(root.attribute("imagePath")), {}}}};
    // Adobe Animate gives a pivot only to the first frame of a symbol, whose frames differ in their last four
    // digits.
    std::map<std::string, Vec2> symbolPivots;
    for (const XmlElement& element : root.children) {
        if (element.name != "SubTexture") continue;
        detail::AtlasFrame frame = subTextureOf(element, path);
        const std::size_t digits = frame.name.find_last_not_of("0123456789") + 1;
        if (frame.name.size() - digits >= 4) {
            const std::string symbol = frame.name.substr(0, frame.name.size() - 4);
            if (frame.pivot) symbolPivots[symbol] = *frame.pivot;
            if (symbolPivots.contains(symbol)) frame.pivot = symbolPivots[symbol];
        }
        if (frame.pivot)
            frame.pivot =
                *frame.pivot / Vec2{std::max(frame.sourceSize.x, 1.0F), std::max(frame.sourceSize.y, 1.0F)};
        atlas.frames.push_back(std::move(frame));
    }
    if (atlas.frames.empty())
        fail(path, ": it has no <SubTexture>; export it for Starling or Sparrow, or as JSON");
    return {std::move(atlas), {}, {}};
}

} // namespace skiff::tools
