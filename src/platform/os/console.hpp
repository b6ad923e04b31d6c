#pragma once

// A Windows game starts with no console. Elsewhere these do nothing.

#include <string_view>

namespace skiff::platform {

/// Sends standard output and errors to the terminal that started the game, unless they go somewhere already.
void joinParentConsole();

/// Shows a message in a box, and waits for the user, if errors go nowhere.
void alertWithoutConsole(std::string_view message);

} // namespace skiff::platform
