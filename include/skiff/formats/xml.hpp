#pragma once

#include <skiff/core/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace skiff {

/// An XML element with all that is inside it. All text is UTF-8, with entities replaced.
struct XmlElement {
    struct Attribute {
        std::string name;
        std::string value;
    };

    std::string name;
    /// The text and CDATA directly inside, joined. Spaces are kept, but for runs of nothing else.
    std::string text;
    std::vector<Attribute> attributes;
    std::vector<XmlElement> children;
    /// Where its opening tag is, from 1.
    int line = 0;

    /// An attribute's value, or `fallback` if it is missing.
    std::string_view attribute(std::string_view attributeName, std::string_view fallback = {}) const;
    /// The first child with this name, or null.
    const XmlElement* child(std::string_view childName) const;
};

/// The root element of an XML file in the encoding that it declares (see `decodeText`). A DOCTYPE is skipped,
/// so nothing is fetched or expanded. Fails with "fileName:line:column: cause" on bad syntax, and past 32 MB,
/// 64 levels of nesting or a million tags and attributes.
Result<XmlElement> parseXml(std::string_view bytes, std::string_view fileName);

} // namespace skiff
