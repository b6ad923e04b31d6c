#pragma once

#include <string>
#include <vector>

namespace skiff::tools {

struct PackOptions {
    /// Each is FOLDER or FOLDER=PREFIX.
    std::vector<std::string> sources;
    std::string output;
    bool web = false;
    /// Stores maps, atlases, fonts and shaders in the one form that a `PACKED_ONLY` game reads.
    bool packedOnly = false;
    /// The record of what was built; by default a hidden file in the output.
    std::string state;
    /// If not empty, a C++ source to write that tells the loader which files have @2x and @4x versions.
    std::string scaledList;
};

/// Brings the output folder up to date, removing what earlier runs built from sources that are gone.
/// Returns the names of the assets that had to be converted.
std::vector<std::string> pack(const PackOptions& options);

} // namespace skiff::tools
