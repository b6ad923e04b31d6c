#include "formats/native/tiled_project.hpp"
#include "formats/tiled/compression.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/reader.hpp"
#include "pack/asset.hpp"

#include <skiff/core/bytes.hpp>
#include <skiff/formats/xml.hpp>

namespace skiff::tools {
namespace {

/// Compressed cells as a list of IDs.
Json unpackCells(std::string_view base64, std::string_view method, double count, const std::string& place) {
    const auto packed = decodeBase64(base64);
    if (!packed) fail(place, "the Base64 data is damaged");
    if (!(count >= 0 && count <= 3e6))
        fail(place, "for the web, a compressed layer may have 3 million cells");
    const auto bytes = detail::decompress(*packed, method, 4 * static_cast<std::size_t>(count));
    if (!bytes) fail(place, bytes.error().message);
    Json ids = Json::array();
    for (ByteReader reader(*bytes); !reader.rest().empty();) {
        std::uint32_t id = 0;
        for (int shift = 0; shift < 32; shift += 8) id |= std::uint32_t{reader.byte()} << shift;
        ids.push(id);
    }
    return ids;
}

double cellCount(const Json& width, const Json& height) {
    return detail::numberIn(width).value_or(-1) * detail::numberIn(height).value_or(0);
}

Json unpackJson(const Json& value, std::string_view method, const std::string& file) {
    Json result = value;
    method = value["compression"].text(method);
    for (const std::string_view list : {"layers", "chunks"}) {
        if (value[list].size() == 0) continue;
        result.set(list, Json::array());
        for (const Json& item : value[list].items()) result.edit(list).push(unpackJson(item, method, file));
    }
    result.remove("compression");
    if (method.empty()) return result;
    result.remove("encoding");
    if (!value.has("data")) return result;
    const std::string place = concat(file, ": layer \"", value["name"].text(), "\": ");
    return result.set(
        "data", unpackCells(value["data"].text(), method, cellCount(value["width"], value["height"]), place));
}

/// `sized` is the layer or chunk whose cells these are.
void unpackText(XmlElement& holder, const XmlElement& sized, std::string_view method,
                const std::string& file) {
    if (trimmed(holder.text).empty()) return;
    const double count = cellCount(sized.attribute("width"), sized.attribute("height"));
    const std::string list =
        unpackCells(holder.text, method, count, concat(file, ':', holder.line, ": ")).toText();
    holder.text = list.substr(1, list.size() - 2);
}

void unpackXml(XmlElement& element, const std::string& file) {
    for (XmlElement& child : element.children) {
        const std::string method(child.attribute("compression"));
        if (child.name != "data" || method.empty()) {
            unpackXml(child, file);
            continue;
        }
        child.attributes = {{"encoding", "csv"}};
        unpackText(child, element, method, file);
        for (XmlElement& chunk : child.children) unpackText(chunk, chunk, method, file);
    }
}

std::string escaped(std::string_view text) {
    std::string out;
    for (const char letter : text) {
        const bool special = std::string_view("<>&\"\n\r\t").find(letter) != std::string_view::npos;
        out += special ? concat("&#", static_cast<int>(letter), ';') : concat(letter);
    }
    return out;
}

/// Each tag stays on its line, so that an error in the built map names a line of the source.
void writeXml(const XmlElement& element, std::string& out, int& line) {
    const std::size_t breaks = static_cast<std::size_t>(std::max(element.line - line, 0));
    line = std::max(line, element.line);
    out.insert(out.size() - (out.ends_with('>') ? 1 : 0), breaks, '\n');
    out += concat('<', element.name);
    for (const auto& [name, value] : element.attributes) out += concat(' ', name, "=\"", escaped(value), '"');
    out += '>' + escaped(element.text);
    for (const XmlElement& child : element.children) writeXml(child, out, line);
    out += concat("</", element.name, '>');
}

} // namespace

bool planMap(Asset& asset, bool web) {
    const std::string extension = extensionOf(asset.source);
    if (extension != ".tmx" && extension != ".tmj" && extension != ".json") return false;
    const std::string file = asset.source.string();
    const std::string bytes = must(readFile(asset.source));
    const std::string text = decodeTextFile(bytes, file).text;
    const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    if (extension == ".json" && !(has("orientation") && has("tilewidth"))) return false;
    const Result<Json> classes = detail::findTiledClasses(file, readFile);
    if (!classes) fail(file, ": ", classes.error().message);
    asset.classes = *classes;
    asset.uncompress = web && has("compression") && (has("zlib") || has("gzip") || has("zstd"));
    if (!asset.uncompress && asset.classes.isNull()) return false;
    // Other JSON, such as an isometric tileset, may have the same words in it.
    return extension != ".json" || must(parseJson(bytes, file)).has("orientation");
}

BuiltFiles buildMap(const Asset& asset) {
    const std::string file = asset.source.string();
    const std::string bytes = must(readFile(asset.source));
    if (!trimmed(decodeTextFile(bytes, file).text).starts_with('<')) {
        Json map = must(parseJson(bytes, file));
        if (asset.uncompress) map = unpackJson(map, {}, file);
        if (!asset.classes.isNull()) map.set(detail::embeddedClasses, asset.classes.toText());
        return {{asset.name.generic_string(), map.toText()}};
    }
    XmlElement root = must(parseXml(bytes, file));
    if (asset.uncompress) unpackXml(root, file);
    if (!asset.classes.isNull()) {
        std::erase_if(root.attributes, [](const auto& each) { return each.name == detail::embeddedClasses; });
        root.attributes.push_back({std::string(detail::embeddedClasses), asset.classes.toText()});
    }
    std::string out;
    int line = 1;
    writeXml(root, out, line);
    return {{asset.name.generic_string(), out}};
}

} // namespace skiff::tools
