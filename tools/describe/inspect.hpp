#pragma once

#include <skiff/formats/json.hpp>

namespace skiff::tools {

/// What `skiff inspect --json` prints. Fails if the file is wrong or one of its pictures is missing. Of an
/// LDtk project it lists all levels, and describes `level`, or else the first.
Json inspectFile(const std::string& path, const std::string& level = {});

/// The same for people to read.
std::string summaryOf(const Json& description);

} // namespace skiff::tools
