#pragma once

#include "platform/host.hpp"
#include "platform/native/files.hpp"

#include <string>

namespace skiff::platform {

/// Hands a game the file at `path` under `name`, or the reason why it cannot be read.
inline detail::Event fileEvent(const std::string& path, std::string name) {
    Result<std::string> bytes = readFile(path, detail::maxFileBytes);
    detail::Event event{.type = detail::Event::File, .code = bytes ? 0 : 1, .text = std::move(name)};
    if (bytes) {
        event.data = std::move(*bytes);
    } else {
        event.data = bytes.error().message;
    }
    return event;
}

} // namespace skiff::platform
