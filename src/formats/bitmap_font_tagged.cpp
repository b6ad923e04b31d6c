#include "formats/bitmap_font_forms.hpp"
#include "formats/decimal.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/xml.hpp>

#include <cmath>
#include <cstdint>

namespace skiff::detail {
namespace {

/// A line of the text form has the same tag and attributes as an element of the XML form.
class TagReader {
public:
    TagReader(FontFile& font, std::string_view path) : font_(font), path_(path) {}

    void read(const XmlElement& tag) {
        tag_ = &tag;
        if (tag.name == "char") {
            font_.glyphs.push_back(
                {code("id"),
                 static_cast<int>(number("page", "0")),
                 {number("x"), number("y"), number("width"), number("height")},
                 {number("xoffset", "0"), number("yoffset", "0")},
                 number("xadvance"),
                 static_cast<std::uint8_t>(parseInteger(tag.attribute("chnl")).value_or(0))});
        } else if (tag.name == "kerning") {
            font_.kernings.push_back({code("first"), code("second"), number("amount")});
        } else if (tag.name == "info") {
            font_.face = tag.attribute("face");
            font_.size = number("size", "0");
            font_.outlined = tag.attribute("outline", "0") != "0";
        } else if (tag.name == "common") {
            font_.lineHeight = number("lineHeight");
            font_.base = number("base", "0");
            font_.packed = tag.attribute("packed") == "1";
            font_.outlined = font_.outlined && tag.attribute("alphaChnl") == "2";
        } else if (tag.name == "distanceField") {
            font_.fieldType = tag.attribute("fieldType");
            font_.distanceRange = number("distanceRange", "0");
            font_.distanceMiddle = number("distanceRangeMiddle", "0");
        } else if (tag.name == "page") {
            readPage();
        }
        for (const XmlElement& child : tag.children) read(child);
    }

    Result<> outcome;

private:
    void fail(std::string_view name, std::string_view why) {
        if (outcome)
            outcome = Error{concat(path_, ':', tag_->line, ": ", tag_->name, ": \"", name, "\" ", why)};
    }

    float number(std::string_view name, std::string_view fallback = {}) {
        const auto value = parseDecimal(tag_->attribute(name, fallback));
        if (value && std::fabs(*value) < maxFontNumber) return static_cast<float>(*value);
        fail(name, "must be a number under two million");
        return 0;
    }

    char32_t code(std::string_view name) {
        // The picture for missing characters has the id -1, which some tools write without a sign.
        if (tag_->attribute(name) == "4294967295") return 0xfffd;
        return static_cast<char32_t>(static_cast<std::int32_t>(number(name)));
    }

    void readPage() {
        const std::size_t id = code("id");
        if (id >= maxFontPages) return fail("id", "must be from 0 to 255");
        while (font_.pages.size() <= id) font_.pages.push_back({});
        font_.pages[id].image = tag_->attribute("file");
    }

    FontFile& font_;
    std::string_view path_;
    const XmlElement* tag_ = nullptr;
};

bool blank(char letter) {
    return letter == ' ' || letter == '\t';
}

/// Removes the text before the first blank or `stop`.
std::string_view popWord(std::string_view& line, char stop) {
    line = trimmed(line);
    std::size_t end = 0;
    while (end < line.size() && !blank(line[end]) && line[end] != stop) ++end;
    const std::string_view word = line.substr(0, end);
    line = trimmed(line.substr(end));
    return word;
}

/// Quotes are not escaped (letter="""), so only one before a blank or the line's end closes a value.
std::string_view popValue(std::string_view& line) {
    if (!line.starts_with('"')) return popWord(line, ' ');
    std::size_t end = 1;
    while (end < line.size() && !(line[end] == '"' && (end + 1 == line.size() || blank(line[end + 1]))))
        ++end;
    const std::string_view value = line.substr(1, end - 1);
    line.remove_prefix(end < line.size() ? end + 1 : end);
    return value;
}

void parseLine(std::string_view line, XmlElement& tag) {
    tag.name = popWord(line, ' ');
    tag.attributes.clear();
    while (!line.empty() && tag.attributes.size() < 64) {
        const std::string_view name = popWord(line, '=');
        if (!line.starts_with('=')) continue;
        line = trimmed(line.substr(1));
        tag.attributes.push_back({std::string(name), std::string(popValue(line))});
    }
}

} // namespace

Result<> readTaggedFont(std::string_view text, std::string_view path, FontFile& font) {
    TagReader reader(font, path);
    if (trimmed(text).starts_with('<')) {
        const auto root = parseXml(text, path);
        if (!root) return root.error();
        reader.read(*root);
        return reader.outcome;
    }
    XmlElement tag;
    for (std::string_view rest = text; !rest.empty() && reader.outcome;) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(line.size() < rest.size() ? line.size() + 1 : line.size());
        ++tag.line;
        parseLine(line, tag);
        reader.read(tag);
    }
    return reader.outcome;
}

} // namespace skiff::detail
