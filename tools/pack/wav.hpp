#pragma once

#include "common/files.hpp"

namespace skiff::tools {

/// A WAV file of any layout as one of whole numbers in one or two channels, at the same level. LAME refuses
/// most others, and raises floats to full scale.
std::string plainWavOf(const fs::path& file);

} // namespace skiff::tools
