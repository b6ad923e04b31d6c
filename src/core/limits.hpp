#pragma once

#include <cstddef>

namespace skiff::detail {

/// The largest file that a player may open, and that a text format may have.
inline constexpr std::size_t maxFileBytes = std::size_t{32} << 20;
/// Days of play without a pause.
inline constexpr std::size_t maxRecordingBytes = std::size_t{256} << 20;

} // namespace skiff::detail
