#include "formats/source_text.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::detail {

Result<std::string> decodeSource(std::string_view bytes, std::string_view fileName) {
    if (bytes.size() > maxFileBytes) return Error{concat(fileName, ": the file is larger than 32 MB")};
    return decodeText(bytes, fileName);
}

Error errorAt(std::string_view fileName, std::string_view text, std::size_t offset, std::string_view cause) {
    int line = 1;
    int column = 1;
    for (const char letter : text.substr(0, offset)) {
        if ((letter & 0xc0) != 0x80) ++column;
        if (letter == '\n') {
            ++line;
            column = 1;
        }
    }
    return {concat(fileName, ':', line, ':', column, ": ", cause)};
}

std::string resolvePath(std::string_view from, std::string_view reference) {
    if (reference.starts_with('/') || reference.find(':') != std::string_view::npos) {
        return std::string(reference);
    }
    std::string path(from.substr(0, from.find_last_of("/\\") + 1));
    for (char& letter : path) letter = letter == '\\' ? '/' : letter;
    while (!reference.empty()) {
        std::size_t end = 0;
        while (end < reference.size() && reference[end] != '/' && reference[end] != '\\') ++end;
        const std::string_view part = reference.substr(0, end);
        const bool folder = end < reference.size();
        reference.remove_prefix(folder ? end + 1 : end);
        if (part == ".." && path.size() > 1 && !path.ends_with("./") && !path.ends_with("//")) {
            path.resize(path.rfind('/', path.size() - 2) + 1);
        } else if (part != "." && !part.empty()) {
            path += part;
            if (folder) path += '/';
        }
    }
    return path;
}

std::string builtPath(std::string_view path, std::string_view ending) {
    std::string kind = concat(' ', path.substr(path.rfind('.') + 1), ' ');
    for (char& letter : kind) letter |= 0x20;
    return concat(path, std::string_view(" ase aseprite atlas xml ").find(kind) != std::string_view::npos
                            ? ending
                            : "");
}

} // namespace skiff::detail
