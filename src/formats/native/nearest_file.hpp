#pragma once

#include <string>
#include <vector>

namespace skiff::detail {

/// For an error about the file at `missing`: "; the nearest file is PATH". That is the file under the first
/// of `folders` whose name is most like it, or one of the same name under another. Empty if the file exists,
/// or if nothing is like it. It looks at 5,000 files in each folder at most.
std::string nearestFileHint(const std::vector<std::string>& folders, const std::string& missing);

} // namespace skiff::detail
