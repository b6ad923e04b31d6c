#include "core/report.hpp"
#include "formats/source_text.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/xml.hpp>

#define PUGIXML_HEADER_ONLY
#define PUGIXML_NO_EXCEPTIONS
#define PUGIXML_NO_STL
#define PUGIXML_NO_XPATH
// A game may have a pugixml of its own.
#define pugi skiff_pugi
#include <pugixml.hpp>

namespace skiff {
namespace {

constexpr int mostTagsAndAttributes = 1'000'000;

/// Copies pugixml's tree, which was parsed in place from `parsed`, a copy of `text`.
struct TreeCopier {
    std::string_view text;
    const char* parsed;
    /// How far into the text the last element starts, and on which line.
    std::size_t offset = 0;
    int line = 1;

    /// False at an element that is nested too deeply.
    bool copy(pugi::xml_node node, XmlElement& element, int depth) {
        for (; parsed + offset + 1 < node.name(); ++offset) line += text[offset] == '\n' ? 1 : 0;
        if (depth > detail::maxNesting) return false;
        element.line = line;
        element.name = node.name();
        for (auto at = node.first_attribute(); at; at = at.next_attribute())
            element.attributes.push_back({at.name(), at.value()});
        std::size_t children = 0;
        for (auto at = node.first_child(); at; at = at.next_sibling())
            children += at.type() == pugi::node_element ? 1 : 0;
        element.children.reserve(children);
        for (auto at = node.first_child(); at; at = at.next_sibling()) {
            if (at.type() != pugi::node_element) {
                element.text += at.value();
            } else if (!copy(at, element.children.emplace_back(), depth + 1)) {
                return false;
            }
        }
        return true;
    }
};

} // namespace

std::string_view XmlElement::attribute(std::string_view attributeName, std::string_view fallback) const {
    for (const Attribute& entry : attributes) {
        if (entry.name == attributeName) return entry.value;
    }
    return fallback;
}

const XmlElement* XmlElement::child(std::string_view childName) const {
    for (const XmlElement& entry : children) {
        if (entry.name == childName) return &entry;
    }
    return nullptr;
}

Result<XmlElement> parseXml(std::string_view bytes, std::string_view fileName) {
    if (bytes.size() > detail::maxFileBytes) return detail::decodeSource(bytes, fileName).error();
    // pugixml knows only Unicode and Latin-1, and the host knows the rest.
    const DecodedText file = decodeTextFile(bytes, fileName);
    const auto refuse = [&](std::size_t offset, std::string_view cause) {
        Error error = detail::errorAt(fileName, file.text, offset, cause);
        if (!file.warning.empty()) error.message += concat(" (", file.warning, ')');
        return error;
    };

    int count = 0;
    for (const char& letter : file.text) {
        if ((letter == '<' || letter == '=') && ++count > mostTagsAndAttributes)
            return refuse(static_cast<std::size_t>(&letter - file.text.data()),
                          "more than a million tags and attributes");
    }

    std::string parsed = file.text;
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer_inplace(
        parsed.data(), parsed.size() + 1, pugi::parse_cdata | pugi::parse_escapes, pugi::encoding_utf8);
    if (result.status == pugi::status_no_document_element) return refuse(0, "the file has no XML element");
    if (!result)
        return refuse(static_cast<std::size_t>(result.offset), concat("bad XML: ", result.description()));

    XmlElement root;
    TreeCopier copier{file.text, parsed.data()};
    if (!copier.copy(document.document_element(), root, 0))
        return refuse(copier.offset, "nested more than 64 levels deep");
    if (!file.warning.empty()) detail::printError(file.warning);
    return root;
}

} // namespace skiff

#undef pugi
