#pragma once

#include <skiff/core/strings.hpp>

#include <initializer_list>
#include <string>
#include <string_view>

namespace skiff {

/// Fills `{name}` in a translated text or in markup. A whole number named "count" also picks the plural form.
struct TextArgument {
    TextArgument(std::string_view name, std::string_view text) : name(name), text(text) {}
    TextArgument(std::string_view name, int number) : name(name), text(concat(number)) {}

    std::string_view name;
    std::string text;
};

namespace detail {
/// Null if there is none of that name.
const TextArgument* argumentNamed(std::initializer_list<TextArgument> arguments, std::string_view name);
/// Braces that name no argument stay as they are, and so do braces inside an argument.
std::string withArguments(std::string_view text, std::initializer_list<TextArgument> arguments);
} // namespace detail

} // namespace skiff
