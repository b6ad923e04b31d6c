#pragma once

#include <string_view>

namespace skiff::detail {

/// "fa" for "fa-IR".
std::string_view primaryLanguage(std::string_view tag);

/// By the tag's script, as in "pa-Arab", or else by the script that its language usually has.
bool readsRightToLeft(std::string_view tag);

} // namespace skiff::detail
