// What the page knows about text. A game links only the questions that it asks.

#include "platform/unicode.hpp"
#include "platform/web/bridge.hpp"

namespace skiff::platform {

std::string findBreaks(std::string_view text) {
    pageFindBreaks(text);
    std::string breaks = web::takeFromInbox();
    // The page counts damaged bytes differently.
    breaks.resize(text.size());
    return breaks;
}

std::string pluralForm(std::string_view language, std::uint32_t count) {
    pagePluralForm(language, count);
    return web::takeFromInbox();
}

bool Host::hasFont(std::string_view family) {
    return pageHasFont(family);
}

bool Host::hasLetter(std::string_view family, char32_t letter) {
    return pageHasLetter(family, letter);
}

} // namespace skiff::platform
