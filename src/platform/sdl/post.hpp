#pragma once

#include "input/event.hpp"

#include <skiff/core/function.hpp>

namespace skiff::platform {

/// Sends an event to whichever client the host has at that moment.
using Post = Function<void(detail::Event)>;

} // namespace skiff::platform
