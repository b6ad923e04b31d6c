#pragma once

#include "sokoban/rules/files/collection.hpp"

#include <string>
#include <string_view>

namespace sokoban {

/// A puzzle's board, title, author and shortest solution as text that is safe in a URL.
std::string writeLinkCode(const Puzzle& puzzle);

/// The puzzle in a link's code. The error says whether the code is damaged or from a newer version.
skiff::Result<Puzzle> readLinkCode(std::string_view code);

} // namespace sokoban
