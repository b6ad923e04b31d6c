#include "platform/native/plural_rules.hpp"
#include "platform/unicode.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cctype>

namespace skiff::platform {

bool plurals::listed(std::string_view language, std::string_view languages) {
    return languages.find(concat(' ', language, ' ')) != std::string_view::npos;
}

bool plurals::within(std::uint32_t n, std::initializer_list<std::pair<std::uint32_t, std::uint32_t>> ranges) {
    return std::ranges::any_of(ranges,
                               [n](const auto& range) { return n >= range.first && n <= range.second; });
}

std::string pluralForm(std::string_view language, std::uint32_t count) {
    std::string tag(language);
    for (char& letter : tag)
        letter = letter == '_' ? '-' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    // "pt-PT" has a rule of its own, and "pt-BR" that of "pt".
    for (std::size_t length = tag.size(); length != std::string::npos; length = tag.rfind('-')) {
        tag.resize(length);
        if (const std::string_view form = plurals::categoryIn(tag, count); !form.empty())
            return std::string(form);
    }
    return std::string(plurals::categoryIn("en", count));
}

} // namespace skiff::platform
