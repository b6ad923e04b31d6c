#include "platform/unicode.hpp"

#include <skiff/core/strings.hpp>

#include <graphemebreak.h>
#include <linebreak.h>

#include <vector>

namespace skiff::platform {

std::string findBreaks(std::string_view text) {
    // The library's own decoder takes no care of damaged text.
    std::vector<utf32_t> letters;
    std::vector<std::size_t> starts;
    for (std::string_view rest = text; !rest.empty();) {
        starts.push_back(text.size() - rest.size());
        letters.push_back(popCodePoint(rest));
    }
    std::string breaks(text.size(), NoBreak);
    if (text.empty()) return breaks;

    std::string afterGrapheme(letters.size(), 0);
    std::string afterLine(letters.size(), 0);
    set_graphemebreaks_utf32(letters.data(), letters.size(), nullptr, afterGrapheme.data());
    set_linebreaks_utf32(letters.data(), letters.size(), nullptr, afterLine.data());
    breaks[0] = GraphemeBreak;
    for (std::size_t i = 1; i < letters.size(); ++i) {
        if (afterGrapheme[i - 1] != GRAPHEMEBREAK_BREAK) continue;
        breaks[starts[i]] = afterLine[i - 1] <= LINEBREAK_ALLOWBREAK ? LineBreak : GraphemeBreak;
    }
    return breaks;
}

} // namespace skiff::platform
