#include "formats/tiled/document.hpp"

#include "formats/decimal.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/xml.hpp>

namespace skiff::detail {
namespace {

void convert(const XmlElement& element, Json& out);

Json converted(const XmlElement& element) {
    Json out;
    convert(element, out);
    return out;
}

/// The member of the parent that holds elements of this name as a list, or nothing.
std::string_view listFor(std::string_view name, std::string_view parent) {
    if (parent == "template" || parent == "tile") return {};
    if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") return "layers";
    if (name == "tileset") return "tilesets";
    if (name == "tile") return "tiles";
    if (name == "object") return "objects";
    if (name == "chunk") return "chunks";
    if (name == "property") return "properties";
    if (name == "item") return "items";
    return name == "frame" ? "animation" : "";
}

void convertChild(const XmlElement& child, std::string_view parent, Json& out) {
    const std::string_view name = child.name;
    if (name == "data" || name == "properties" || name == "animation") {
        convert(child, out);
    } else if (name == "tile" && parent != "tileset") {
        out.edit("data").push(parseDecimal(child.attribute("gid", "0")).value_or(0.5));
    } else if (name == "image") {
        out.set("image", child.attribute("source")).set("transparentcolor", child.attribute("trans"));
        out.set("imagewidth", child.attribute("width", "0"))
            .set("imageheight", child.attribute("height", "0"));
    } else if (name == "polygon" || name == "polyline") {
        out.set(name, child.attribute("points"));
    } else if (name == "ellipse" || name == "point" || name == "capsule") {
        out.set(name, true);
    } else if (const std::string_view list = listFor(name, parent); !list.empty()) {
        out.edit(list).push(converted(child));
    } else if (out.size() < 64) {
        out.set(name, converted(child));
    }
}

void convert(const XmlElement& element, Json& out) {
    const std::string_view name = element.name;
    if (out.isNull()) out.set("@line", element.line);
    // Tiled has far fewer, and each costs a search.
    for (const auto& [key, value] : element.attributes) {
        if (out.size() < 64) out.set(key, value);
    }
    if (listFor(name, {}) == "layers") out.set("type", name == "layer" ? "tilelayer" : name);
    if (!element.text.empty()) {
        out.set(name == "text" ? "text" : (name == "data" || name == "chunk" ? "data" : "value"),
                element.text);
    }
    for (const XmlElement& child : element.children) convertChild(child, name, out);
}

/// A cell is one number once converted, but any other tag or attribute takes many times its size in the file.
std::size_t nodesBesideCells(const XmlElement& element) {
    std::size_t count = 1 + element.attributes.size();
    const bool holdsCells = element.name == "data" || element.name == "chunk";
    for (const XmlElement& child : element.children) {
        if (!holdsCells || child.name != "tile") count += nodesBesideCells(child);
    }
    return count;
}

bool isXml(std::string_view bytes) {
    for (const char letter : bytes) {
        if (letter == '<' || letter == '{' || letter == '[' || letter == '/') return letter == '<';
    }
    return false;
}

} // namespace

Result<Json> parseTiledDocument(std::string_view bytes, std::string_view path) {
    if (!isXml(bytes)) return parseJson(bytes, path);
    const auto root = parseXml(bytes, path);
    if (!root) return root.error();
    if (nodesBesideCells(*root) > 500'000) {
        return Error{concat(path, ": more than 500,000 tags and attributes besides the cells")};
    }
    Json document = converted(*root);
    document.set("type", root->name);
    return document;
}

int placeIn(std::string_view words, std::string_view word) {
    int place = 0;
    for (const std::string_view each : split(words, ' ')) {
        if (each == word) return place;
        ++place;
    }
    return -1;
}

std::optional<double> numberIn(const Json& value) {
    return value.type() == Json::Type::Number ? value.number() : parseDecimal(value.text());
}

bool flagIn(const Json& value, bool fallback) {
    if (value.isNull()) return fallback;
    return value.boolean() || value.text() == "true" || numberIn(value).value_or(0) != 0;
}

std::optional<Color> colorIn(const Json& value) {
    std::string_view text = value.text();
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8) return std::nullopt;
    std::uint32_t bits = 0xff;
    for (const char letter : text) {
        const std::size_t digit = std::string_view("0123456789abcdef").find(static_cast<char>(letter | 0x20));
        if (digit > 15) return std::nullopt;
        bits = bits << 4 | static_cast<std::uint32_t>(digit);
    }
    Color color = rgb(bits);
    color.a = static_cast<std::uint8_t>(bits >> 24);
    return color;
}

} // namespace skiff::detail
