#include "core/report.hpp"
#include "core/transcode.hpp"

#include <skiff/core/strings.hpp>

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace skiff {
namespace {

/// The value of `encoding` in the XML declaration that `text` starts with, as a part of `text`; or empty.
std::string_view declaredEncoding(std::string_view text) {
    text = trimmed(text.substr(0, 256));
    if (!text.starts_with("<?xml")) return {};
    text = text.substr(0, text.find("?>"));
    const std::size_t quote = text.find_first_of("\"'", text.find("encoding"));
    if (quote == std::string_view::npos) return {};
    return text.substr(quote + 1, text.find(text[quote], quote + 1) - quote - 1);
}

/// Removes the byte order mark, if there is one, and returns the name of the encoding.
std::string popEncoding(std::string_view& bytes) {
    using Mark = std::pair<std::string_view, const char*>;
    for (const auto& [mark, encoding] :
         {Mark{"\xef\xbb\xbf", "utf-8"}, Mark{"\xff\xfe", "utf-16le"}, Mark{"\xfe\xff", "utf-16be"}}) {
        if (!bytes.starts_with(mark)) continue;
        bytes.remove_prefix(mark.size());
        return encoding;
    }
    const std::string declared = asciiLowerCase(declaredEncoding(bytes));
    // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
    return declared.empty() || declared.starts_with("utf") ? "utf-8" : declared;
}

void unifyLineEnds(std::string& text) {
    char* kept = text.data() + std::min(text.find('\r'), text.size());
    for (const char *at = kept, *end = text.data() + text.size(); at != end; ++at) {
        if (*at != '\r' || at[1] != '\n') *kept++ = *at == '\r' ? '\n' : *at;
    }
    text.resize(static_cast<std::size_t>(kept - text.data()));
}

/// The library takes ten times as long over ASCII, so it gets only what lies between that.
bool isUtf8(std::string_view bytes) {
    for (const char *at = bytes.data(), *end = at + bytes.size(); at != end;) {
        while (at != end && (*at & 0x80) == 0) ++at;
        const char* first = at;
        while (at != end && (*at & 0x80) != 0) ++at;
        if (!utf8::is_valid(first, at)) return false;
    }
    return true;
}

} // namespace

DecodedText decodeTextFile(std::string_view bytes, std::string_view fileName) {
    DecodedText file;
    const auto warn = [&](std::size_t at, std::string_view cause) {
        if (!file.warning.empty() || at == std::string::npos) return;
        const auto line = 1 + std::ranges::count(std::string_view(file.text).substr(0, at), '\n');
        file.warning = concat(fileName, ':', line, ": ", cause, ". Save the file as UTF-8");
    };

    const std::string encoding = popEncoding(bytes);
    bool suspect = true;
    if (auto converted = encoding == "utf-8" ? std::nullopt : detail::transcode(bytes, encoding)) {
        file.text = std::move(*converted);
    } else {
        if (encoding != "utf-8") warn(0, concat("the encoding \"", encoding, "\" is not known"));
        suspect = !isUtf8(bytes);
        if (suspect)
            utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(file.text));
        if (!suspect) file.text = bytes;
    }
    unifyLineEnds(file.text);
    warn(file.text.find('\0'), "it holds zero bytes, as UTF-16 with no byte order mark does");
    if (suspect) warn(file.text.find("\xef\xbf\xbd"), concat("some bytes are not valid ", encoding));

    const std::string_view declared = declaredEncoding(file.text);
    if (!declared.empty() && asciiLowerCase(declared) != "utf-8") {
        using View = std::string_view;
        const View whole = file.text;
        file.text = concat(View(whole.begin(), declared.begin()), "UTF-8", View(declared.end(), whole.end()));
    }
    return file;
}

std::string decodeText(std::string_view bytes, std::string_view fileName) {
    DecodedText file = decodeTextFile(bytes, fileName);
    if (!file.warning.empty()) detail::printError(file.warning);
    return std::move(file.text);
}

} // namespace skiff
