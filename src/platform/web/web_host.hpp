#pragma once

#include "platform/host.hpp"

#include <skiff/core/result.hpp>

#include <memory>

namespace skiff::platform {

/// The page that runs this program. It fails if `options.mount` matches no element. A page has one host for
/// each instance of the program, and calls into it until the page closes. `parameters` are those of
/// the page's address that are the game's own.
Result<std::unique_ptr<Host>> openWebHost(const HostOptions& options,
                                          std::span<const std::string> parameters);

} // namespace skiff::platform
