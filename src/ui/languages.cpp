#include "ui/languages.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::detail {

std::string_view primaryLanguage(std::string_view tag) {
    return tag.substr(0, tag.find_first_of("-_"));
}

bool readsRightToLeft(std::string_view tag) {
    constexpr std::string_view languagesAndScripts =
        " ar arz ckb dv fa he ks lrc mzn nqo ps sd syr ug ur yi Adlm Arab Hebr Nkoo Rohg Syrc Thaa ";
    const std::string_view language = primaryLanguage(tag);
    const std::string_view second = tag == language ? "" : primaryLanguage(tag.substr(language.size() + 1));
    return languagesAndScripts.find(concat(' ', second.size() == 4 ? second : language, ' ')) !=
           std::string_view::npos;
}

} // namespace skiff::detail
