#include "platform/os/console.hpp"

namespace skiff::platform {

void joinParentConsole() {}

void alertWithoutConsole(std::string_view /*message*/) {}

} // namespace skiff::platform
