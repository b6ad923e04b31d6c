#pragma once

#include "sokoban/cli/commands.hpp"
#include "sokoban/rules/files/collection.hpp"

#include <string>

namespace sokoban::cli {

/// The bytes of a file, or of standard input for "-". Throws std::runtime_error if it cannot be read or is
/// over the size limit.
std::string readInput(const std::string& path);

/// The file's collection, cut down to the chosen level if there is one. Reports bad levels on standard error.
/// Throws std::runtime_error if the file has no good level, or the chosen one is missing or bad.
Collection loadLevels(const Options& options);

} // namespace sokoban::cli
