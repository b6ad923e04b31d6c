#pragma once

#include "platform/host.hpp"
#include "platform/native/files.hpp"

#include <string>

namespace skiff::platform {

/// Hands a game the file at `path` under `name`, or the reason why it cannot be read.
inline detail::Event fileEvent(const std::string& path, std::string name) {
    const std::size_t limit = name.ends_with(".skiffrun") ? detail::maxRecordingBytes : detail::maxFileBytes;
    Result<std::string> bytes = readFile(path, limit);
    detail::Event event{.type = detail::Event::File, .code = bytes ? 0 : 1, .text = std::move(name)};
    if (bytes) {
        event.data = std::move(*bytes);
    } else {
        event.data = bytes.error().message;
    }
    return event;
}

} // namespace skiff::platform
