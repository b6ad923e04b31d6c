#include "formats/source_text.hpp"
#include "formats/xml_limits.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/xml.hpp>

// A web build compiles its XML parser from source. RapidXML, as cereal ships it, is the one whose source both
// Debian and conda-forge install.
#define CEREAL_RAPIDXML_NO_EXCEPTIONS
#include <cereal/macros.hpp>
// It needs the macros first.
#include <cereal/external/rapidxml/rapidxml.hpp>

#include <csetjmp>
#include <memory>

namespace skiff {
namespace {

namespace rapidxml = cereal::rapidxml;

struct Failure {
    std::jmp_buf exit;
    const char* cause = nullptr;
    const char* place = nullptr;
};

thread_local Failure failure;

/// The web build has no exceptions and RapidXML's error handler must not return, so it jumps back to here.
/// The frames that it leaves hold nothing but pointers.
[[gnu::noinline]] bool tryToParse(rapidxml::xml_document<>& document, char* text) {
    if (setjmp(failure.exit) != 0) return false; // NOLINT(cert-err52-cpp)
    document.parse<rapidxml::parse_no_string_terminators | rapidxml::parse_validate_closing_tags>(text);
    return true;
}

/// RapidXML rewrites its copy of the text in place, so lines are counted in the original.
class TreeBuilder {
public:
    TreeBuilder(std::string_view original, const char* copy) : original_(original), copy_(copy) {}

    void build(const rapidxml::xml_node<>& node, XmlElement& element) {
        for (; copy_ + counted_ < node.name(); ++counted_) line_ += original_[counted_] == '\n' ? 1 : 0;
        element.line = line_;
        element.name.assign(node.name(), node.name_size());
        for (const auto* at = node.first_attribute(); at != nullptr; at = at->next_attribute()) {
            element.attributes.push_back({{at->name(), at->name_size()}, {at->value(), at->value_size()}});
        }
        for (const auto* at = node.first_node(); at != nullptr; at = at->next_sibling()) {
            if (at->type() == rapidxml::node_element) {
                build(*at, element.children.emplace_back());
            } else {
                element.text.append(at->value(), at->value_size());
            }
        }
    }

private:
    std::string_view original_;
    const char* copy_;
    std::size_t counted_ = 0;
    int line_ = 1;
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
    const auto text = detail::decodeSource(bytes, fileName);
    if (!text) return text.error();
    if (const auto within = detail::checkXmlLimits(*text, fileName); !within) return within.error();

    std::string copy = *text;
    // The document holds a 64 KB pool, which is a web page's whole stack.
    const auto document = std::make_unique<rapidxml::xml_document<>>();
    if (!tryToParse(*document, copy.data())) {
        const auto offset = static_cast<std::size_t>(failure.place - copy.data());
        return detail::errorAt(fileName, *text, offset, concat("bad XML: ", failure.cause));
    }
    const auto* root = document->first_node();
    if (root == nullptr || root->type() != rapidxml::node_element) {
        return detail::errorAt(fileName, *text, 0, "the file has no XML element");
    }
    XmlElement element;
    TreeBuilder(*text, copy.data()).build(*root, element);
    return element;
}

} // namespace skiff

void cereal::rapidxml::parse_error_handler(const char* what, void* where) {
    skiff::failure.cause = what;
    skiff::failure.place = static_cast<const char*>(where);
    std::longjmp(skiff::failure.exit, 1); // NOLINT(cert-err52-cpp)
}
