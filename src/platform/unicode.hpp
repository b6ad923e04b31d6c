#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Unicode's rules, which a browser has and a native program takes from libraries. Their versions differ, so
// an answer that a game can notice must go through the journal.

namespace skiff::platform {

/// What lies before a byte of text.
enum Break : char {
    NoBreak,
    /// The start of what a reader takes for one character, such as a letter with its accents or a flag.
    GraphemeBreak,
    /// The start of a grapheme that may also start a line.
    LineBreak,
};

/// A `Break` for each byte of `text`.
std::string findBreaks(std::string_view text);

/// CLDR's plural category of a whole number, such as "few". An unknown language has English's rule.
std::string pluralForm(std::string_view language, std::uint32_t count);

} // namespace skiff::platform
