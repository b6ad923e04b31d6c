#pragma once

#include <skiff/core/result.hpp>

#include <string>
#include <string_view>

namespace skiff::detail {

/// A recording of format 1 in the present format. Its hashes are left out: they covered the layout of the
/// engine's own stores.
Result<std::string> convertFormat1(std::string_view file);

} // namespace skiff::detail
