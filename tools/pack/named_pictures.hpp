#pragma once

#include "common/files.hpp"

namespace skiff::tools {

/// The source that the asset step would build a picture or atlas from; empty if it exists already, or has
/// none.
fs::path sourceOfPicture(const std::string& picture);

/// Whether it is there, or the asset step would build it.
bool pictureExists(const std::string& picture);

/// The message for a picture that `file` names and that is not there, with the nearest file that is.
std::string missingPicture(const fs::path& file, const std::string& picture);

/// A message for each picture that is missing, if this built file is an atlas, a map or a tileset. `source`
/// is what it was built from, and the messages speak of that and its folder.
std::vector<std::string> findMissingPictures(const fs::path& built, const fs::path& source);

} // namespace skiff::tools
