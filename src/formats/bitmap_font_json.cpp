// The two JSON forms of a font: BMFont's tags as objects, and the layout of msdf-atlas-gen.

#include "formats/bitmap_font_forms.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <cmath>

namespace skiff::detail {
namespace {

class JsonFontReader {
public:
    JsonFontReader(FontFile& font, std::string_view path) : font_(font), path_(path) {}

    void readBmfont(const Json& file) {
        font_.face = file["info"]["face"].text();
        enter("info");
        font_.size = number(file["info"], "size", 0);
        font_.outlined = number(file["info"], "outline", 0) > 0 && file["common"]["alphaChnl"].integer() == 2;
        enter("common");
        font_.lineHeight = number(file["common"], "lineHeight");
        font_.base = number(file["common"], "base", 0);
        font_.packed = file["common"]["packed"].integer() != 0;
        enter("distanceField");
        font_.fieldType = file["distanceField"]["fieldType"].text();
        font_.distanceRange = number(file["distanceField"], "distanceRange", 0);
        for (const Json& page : file["pages"].items())
            font_.pages.push_back({std::string(page.text(page["file"].text()))});

        enter("chars");
        for (const Json& glyph : file["chars"].items()) {
            ++entry_;
            font_.glyphs.push_back(
                {code(glyph, "id"),
                 static_cast<int>(number(glyph, "page", 0)),
                 {number(glyph, "x"), number(glyph, "y"), number(glyph, "width"), number(glyph, "height")},
                 {number(glyph, "xoffset", 0), number(glyph, "yoffset", 0)},
                 number(glyph, "xadvance"),
                 static_cast<std::uint8_t>(glyph["chnl"].integer())});
        }
        readKernings(file, "kernings", {"first", "second", "amount"}, 1);
    }

    /// Lengths are in ems from the pen on the baseline, and y runs up unless `yOrigin` says otherwise.
    void readAtlasLayout(const Json& file) {
        enter("atlas");
        if (file.has("variants")) return fail("variants", "holds several fonts; make a file for each");
        const Json& atlas = file["atlas"];
        const float scale = number(atlas, "size");
        const float down = atlas["yOrigin"].text() == "top" ? 1 : -1;
        const float pageTop = down > 0 ? 0 : number(atlas, "height");
        if (const std::string_view type = atlas["type"].text(); !type.ends_with("mask")) {
            font_.fieldType = type;
            font_.distanceRange = number(atlas, "distanceRange", 0);
        }
        font_.distanceMiddle = number(atlas, "distanceRangeMiddle", 0);
        font_.face = file["name"].text();
        // The file does not name its picture.
        const std::string_view name = path_.substr(path_.find_last_of("/\\") + 1);
        font_.pages.push_back({concat(name.substr(0, name.rfind('.')), ".png")});

        enter("metrics");
        font_.size = number(file["metrics"], "emSize", 1) * scale;
        font_.lineHeight = number(file["metrics"], "lineHeight") * scale;
        font_.base = std::fabs(number(file["metrics"], "ascender")) * scale;

        enter("glyphs");
        for (const Json& entry : file["glyphs"].items()) {
            ++entry_;
            if (entry.has("index") && !entry.has("unicode"))
                return fail("unicode", "is missing; make the font from a set of characters, not of glyphs");
            FontGlyph glyph{.code = code(entry, "unicode"), .advance = number(entry, "advance") * scale};
            if (const Json& box = entry["atlasBounds"]; !box.isNull()) {
                const Vec2 low{number(box, "left"), pageTop + down * number(box, "top")};
                const Vec2 high{number(box, "right"), pageTop + down * number(box, "bottom")};
                glyph.area = Rect::at(low, high - low);
                const Json& plane = entry["planeBounds"];
                glyph.offset = {number(plane, "left") * scale,
                                font_.base + down * number(plane, "top") * scale};
            }
            font_.glyphs.push_back(glyph);
        }
        readKernings(file, "kerning", {"unicode1", "unicode2", "advance"}, scale);
    }

    Result<> outcome;

private:
    struct KerningNames {
        std::string_view first, second, amount;
    };

    void enter(std::string_view part) {
        part_ = part;
        entry_ = 0;
    }

    void fail(std::string_view name, std::string_view why) {
        if (!outcome) return;
        const std::string entry = entry_ > 0 ? concat(", entry ", entry_) : "";
        outcome = Error{concat(path_, ": ", part_, entry, ": \"", name, "\" ", why)};
    }

    float number(const Json& object, std::string_view name, double fallback = NAN) {
        const double value = object[name].isNull() ? fallback : object[name].number(NAN);
        if (std::fabs(value) < maxFontNumber) return static_cast<float>(value);
        fail(name, "must be a number under two million");
        return 0;
    }

    char32_t code(const Json& object, std::string_view name) {
        if (object[name].number() == 0xffffffff) return 0xfffd;
        return static_cast<char32_t>(static_cast<std::int32_t>(number(object, name)));
    }

    void readKernings(const Json& file, std::string_view part, const KerningNames& names, float scale) {
        enter(part);
        for (const Json& pair : file[part].items()) {
            ++entry_;
            font_.kernings.push_back(
                {code(pair, names.first), code(pair, names.second), number(pair, names.amount) * scale});
        }
    }

    FontFile& font_;
    std::string_view path_;
    std::string_view part_;
    /// In a list, counts from 1.
    int entry_ = 0;
};

} // namespace

Result<> readJsonFont(std::string_view text, std::string_view path, FontFile& font) {
    const Result<Json> file = parseJson(text, path);
    if (!file) return file.error();
    JsonFontReader reader(font, path);
    if (file->has("atlas")) {
        reader.readAtlasLayout(*file);
    } else {
        reader.readBmfont(*file);
    }
    return reader.outcome;
}

} // namespace skiff::detail
