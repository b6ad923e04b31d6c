#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace skiff::detail {

/// `bytes` as UTF-8, with U+FFFD for whatever is not valid in `encoding`, a lower-case name such as
/// "windows-1251". Nothing if the system has no such encoding.
std::optional<std::string> transcode(std::string_view bytes, const std::string& encoding);

} // namespace skiff::detail
