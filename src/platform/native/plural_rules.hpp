#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace skiff::platform::plurals {

/// The category of `n` in a language as CLDR names it, in lower case; empty if CLDR has no such language.
std::string_view categoryIn(std::string_view language, std::uint32_t n);

/// `languages` has a space before and after each.
bool listed(std::string_view language, std::string_view languages);
/// Whether `n` is in one of the ranges, both ends included.
bool within(std::uint32_t n, std::initializer_list<std::pair<std::uint32_t, std::uint32_t>> ranges);

} // namespace skiff::platform::plurals
