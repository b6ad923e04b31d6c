#include "pack/svg_links.hpp"

#include "common/picture.hpp"

#include <skiff/formats/xml.hpp>

#include <algorithm>
#include <charconv>
#include <set>

namespace skiff::tools {
namespace {

/// The address at the start of `text`, in quotes or up to a closing bracket.
std::string_view addressAt(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with("url(")) text = trimmed(text.substr(4));
    if (text.starts_with('"') || text.starts_with('\'')) return text.substr(1, text.find(text[0], 1) - 1);
    return trimmed(text.substr(0, text.find(')')));
}

/// The address after each `mark` in `text`.
std::vector<std::string_view> addressesAfter(std::string_view mark, std::string_view text) {
    std::vector<std::string_view> addresses;
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
        addresses.push_back(addressAt(text.substr(at + mark.size())));
    }
    return addresses;
}

std::string percentDecoded(std::string_view address) {
    std::string path;
    for (std::size_t at = 0; at < address.size(); ++at) {
        const std::string_view digits = address.substr(at + 1, 2);
        unsigned char code = 0;
        const bool escape =
            address[at] == '%' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr == digits.data() + 2;
        path += escape ? static_cast<char>(code) : address[at];
        if (escape) at += 2;
    }
    return path;
}

class LinkWalker {
public:
    LinkWalker(const fs::path& svg, Hasher& key) : folder_(fs::canonical(svg).parent_path()), key_(key) {}

    void readSvg(const fs::path& file, std::string_view bytes) {
        const XmlElement root = must(parseXml(bytes, file.string()));
        for (std::size_t at = bytes.find("<?xml-stylesheet"); at != std::string_view::npos;
             at = bytes.find("<?xml-stylesheet", at + 1)) {
            const std::string_view instruction = bytes.substr(at, bytes.find("?>", at) - at);
            for (const std::string_view sheet : addressesAfter("href=", instruction)) follow(file, 1, sheet);
        }
        readElement(file, root);
    }

private:
    void readElement(const fs::path& file, const XmlElement& element) {
        const auto local = [](std::string_view name) { return name.substr(name.find(':') + 1); };
        const std::string_view tag = local(element.name);
        // These lead elsewhere, but add nothing to the picture.
        const bool draws = tag != "a" && tag != "script" && tag != "color-profile" && tag != "font-face-uri";
        if (tag == "metadata" || tag == "foreignObject") return;
        const bool outerHidden = hidden_;
        hidden_ = hidden_ || element.attribute("display") == "none" ||
                  element.attribute("style").find("display:none") != std::string_view::npos;
        for (const auto& [name, value] : element.attributes) {
            if (local(name) == "href") {
                if (draws) follow(file, element.line, trimmed(value));
                continue;
            }
            for (const std::string_view address : addressesAfter("url(", value))
                follow(file, element.line, address);
        }
        if (tag == "style") readStyles(file, element.line, element.text);
        for (const XmlElement& child : element.children) readElement(file, child);
        hidden_ = outerHidden;
    }

    void readStyles(const fs::path& file, int line, std::string_view styles) {
        for (const std::string_view address : addressesAfter("@import", styles)) {
            // A sheet from the web is how editors name fonts, which come from the system here.
            if (!address.starts_with("http")) follow(file, line, address);
        }
    }

    void follow(const fs::path& from, int line, std::string_view address) {
        address = address.substr(0, address.find('#'));
        if (address.empty() || address.starts_with("data:")) return;
        const auto refuse = [&, written = address](std::string_view cause) {
            if (!hidden_) fail(from.string(), ':', line, ": it links to \"", written, "\", which ", cause);
        };
        if (address.starts_with("file://")) address.remove_prefix(7);
        if (address.find("://") != std::string_view::npos)
            return refuse("is not a file; save that beside the SVG");
        std::error_code missing;
        const fs::path file = fs::canonical(from.parent_path() / percentDecoded(address), missing);
        if (missing || !fs::is_regular_file(file)) return refuse("does not exist");
        if (std::ranges::mismatch(folder_, file).in1 != folder_.end())
            return refuse("must be beside or below the SVG");
        if (!seen_.insert(file).second) return;

        const std::string bytes = must(readFile(file));
        key_.add(bytes);
        if (bytes.empty()) return refuse("is empty");
        if (detail::isPng(bytes)) decodePng(bytes, file.string());
        if (extensionOf(file) == ".svg") readSvg(file, bytes);
        if (extensionOf(file) == ".css") readStyles(file, 1, bytes);
    }

    fs::path folder_;
    Hasher& key_;
    std::set<fs::path> seen_;
    /// Inside what is not displayed, such as a layer for tracing a photograph, a broken link does no harm.
    bool hidden_ = false;
};

} // namespace

void hashLinkedFiles(const fs::path& svg, Hasher& key) {
    LinkWalker(svg, key).readSvg(svg, must(readFile(svg)));
}

} // namespace skiff::tools
