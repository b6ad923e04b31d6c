#include "common/files.hpp"
#include "formats/decimal.hpp"
#include "formats/source_text.hpp"
#include "pack/atlas_files/readers.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace skiff::tools {
namespace {

/// A page or a region: a line with its name, and then lines of "key: value, value".
class GdxEntry {
public:
    GdxEntry(std::string_view name, int line, std::string_view path) : name(name), line_(line), path_(path) {}

    [[noreturn]] void refuse(std::string_view cause) const {
        fail(path_, ':', line_, ": \"", name, "\": ", cause);
    }

    std::string_view text(std::string_view key) const { return fields.contains(key) ? fields.at(key) : ""; }

    /// `fallback` also tells how many there must be.
    std::vector<float> numbers(std::string_view key, std::vector<float> fallback) const {
        if (!fields.contains(key)) return fallback;
        const std::vector<std::string_view> words = split(text(key).substr(0, 200), ',');
        for (std::size_t i = 0; i < fallback.size(); ++i) {
            const double number =
                words.size() == fallback.size() ? detail::parseDecimal(words[i]).value_or(1e9) : 1e9;
            if (std::fabs(number) > (key == "index" ? 16e6 : maxAtlasLength))
                refuse(
                    concat('"', key, "\" needs ", fallback.size(), " number(s) of up to ", maxAtlasLength));
            fallback[i] = static_cast<float>(number);
        }
        return fallback;
    }

    /// Two pairs, which the older form has under two keys.
    Rect box(std::string_view key, std::string_view cornerKey, std::string_view sizeKey,
             Vec2 usualSize) const {
        const std::vector<float> corner = numbers(cornerKey, {0, 0});
        const std::vector<float> size = numbers(sizeKey, {usualSize.x, usualSize.y});
        const std::vector<float> all = numbers(key, {corner[0], corner[1], size[0], size[1]});
        return {all[0], all[1], all[2], all[3]};
    }

    std::string_view name;
    std::map<std::string_view, std::string_view> fields;

private:
    int line_;
    std::string_view path_;
};

class GdxReader {
public:
    /// libGDX tells a page by the empty line before it. Its fields tell as well, and survive more editing.
    void add(const GdxEntry& entry) {
        if (entry.fields.contains("xy") || entry.fields.contains("bounds")) return addRegion(entry);
        if (entry.fields.contains("rotate") || entry.fields.contains("index") ||
            entry.fields.contains("offsets"))
            entry.refuse(R"(a region needs "bounds", or "xy" and "size")");
        std::vector<detail::AtlasPage>& pages = result_.atlas.pages;
        if (pages.size() == 256) entry.refuse("more than 256 pages");
        const std::vector<float> size = entry.numbers("size", {0, 0});
        const float scale = entry.numbers("scale", {1})[0];
        if (scale < 0.01F || scale > 100) entry.refuse("a page needs a scale from 0.01 to 100");
        if (entry.text("pma") == "true") result_.premultiplied.insert(static_cast<int>(pages.size()));
        pages.push_back({std::string(entry.name), toCell({size[0], size[1]}), scale});
    }

    ForeignAtlas finish(const std::string& path) {
        if (result_.atlas.frames.empty()) fail(path, ": not a libGDX atlas: it has no regions");
        if (sequences_.size() > 10'000) fail(path, ": more than 10,000 animations");
        for (const auto& [name, frames] : sequences_) {
            if (frames.size() < 2) continue;
            detail::AtlasAnimation animation{.name = std::string(name)};
            for (const auto& [index, frame] : frames) animation.steps.push_back({frame});
            result_.atlas.animations.push_back(std::move(animation));
        }
        return std::move(result_);
    }

private:
    /// In degrees, counter-clockwise.
    static int turnOf(const GdxEntry& entry) {
        const std::string_view word = entry.text("rotate");
        if (word.empty() || word == "false") return 0;
        const float turn = word == "true" ? 90 : entry.numbers("rotate", {0})[0];
        if (turn != 0 && turn != 90 && turn != 180 && turn != 270)
            entry.refuse("it must be rotated by 0, 90, 180 or 270 degrees");
        return static_cast<int>(turn);
    }

    void addRegion(const GdxEntry& entry) {
        detail::Atlas& atlas = result_.atlas;
        if (atlas.pages.empty()) entry.refuse("a region comes before the name of any page");
        if (atlas.frames.size() == maxAtlasFrames) entry.refuse("more than 100,000 frames");
        const Rect bounds = entry.box("bounds", "xy", "size", {-1, -1});
        Rect source = entry.box("offsets", "offset", "orig", {});
        if (source.size() == Vec2{}) source = Rect::at(source.position(), bounds.size());
        // Offsets count from the bottom.
        const Vec2 trimOffset{source.x, source.height - source.y - bounds.height};
        if (std::min({bounds.x, bounds.y, bounds.width, bounds.height, source.width, source.height}) < 0 ||
            std::fabs(trimOffset.y) > maxAtlasLength)
            entry.refuse("a region needs a place and a size that are not negative");
        const int turn = turnOf(entry);
        const bool sideways = turn % 180 != 0;
        if (turn == 90 || turn == 180) result_.upsideDown.push_back(atlas.frames.size());
        detail::AtlasFrame frame{.name = std::string(entry.name),
                                 .page = static_cast<int>(atlas.pages.size()) - 1,
                                 .area = sideways ? Rect{bounds.x, bounds.y, bounds.height, bounds.width}
                                                  : bounds,
                                 .rotated = sideways,
                                 .sourceSize = source.size(),
                                 .trimOffset = trimOffset};
        if (entry.fields.contains("split")) {
            const std::vector<float> edges = entry.numbers("split", {0, 0, 0, 0});
            frame.borders = {edges[0], edges[2], edges[1], edges[3]};
        }
        // The packer took "_3" off the picture's name.
        if (const int index = static_cast<int>(entry.numbers("index", {-1})[0]); index >= 0)
            sequences_[entry.name][index] = frame.name += concat('_', index);
        atlas.frames.push_back(std::move(frame));
    }

    ForeignAtlas result_;
    std::map<std::string_view, std::map<int, std::string>> sequences_;
};

} // namespace

ForeignAtlas readLibgdxAtlas(std::string_view bytes, const std::string& path) {
    const std::string text = must(detail::decodeSource(bytes, path));
    GdxReader reader;
    std::optional<GdxEntry> entry;
    int number = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        const std::string_view line = trimmed(std::string_view(text).substr(at, end - at));
        at = end + 1;
        ++number;
        if (line.empty()) continue;
        const std::size_t colon = line.find(':');
        // A page may be named with its drive, as in "C:\art\page.png".
        if (colon == std::string_view::npos || line.substr(1).starts_with(":\\") ||
            line.substr(1).starts_with(":/")) {
            if (entry) reader.add(*entry);
            entry.emplace(line, number, path);
        } else if (entry) {
            if (entry->fields.size() == 256) entry->refuse("more than 256 fields");
            entry->fields[trimmed(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
        }
    }
    if (entry) reader.add(*entry);
    return reader.finish(path);
}

} // namespace skiff::tools
