#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace skiff::detail {

/// Removes a number such as "-1.5e3" from the front of `text`. Nothing if there is none or it is infinite.
std::optional<double> popDecimal(std::string_view& text);

/// The number that all of `text` spells, ignoring spaces around it.
std::optional<double> parseDecimal(std::string_view text);

/// Short text that parses back to exactly `number`, which must be finite.
std::string formatDecimal(double number);

/// The decimal with the fewest places, up to 22, that converts to `number`; or else `number`.
double shortestDecimal(float number);

} // namespace skiff::detail
