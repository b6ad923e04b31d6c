#pragma once

#include "platform/host.hpp"
#include "platform/native/files.hpp"

#include <string>

namespace skiff::platform {

/// Recordings and exports, which Skiff itself writes, may be larger than other files.
inline Result<std::string> readPlayersFile(const std::string& path, std::string_view name) {
    const Result<InputFile> file = openFile(path);
    if (!file) return file.error();
    std::string start(16, '\0');
    start.resize(std::fread(start.data(), 1, start.size(), file->get()));
    std::size_t limit = name.ends_with(".skiffrun") ? detail::maxRecordingBytes : detail::maxFileBytes;
    if (startsLikeExport(start)) limit = maxItemBytes;
    Result<std::string> bytes = readAll(*file, limit);
    if (bytes) bytes->insert(0, start);
    return bytes;
}

/// Hands a game the file at `path` under `name`, or the reason why it cannot be read.
inline detail::Event fileEvent(const std::string& path, std::string name) {
    Result<std::string> bytes = readPlayersFile(path, name);
    detail::Event event{.type = detail::Event::File, .code = bytes ? 0 : 1, .text = std::move(name)};
    if (bytes) {
        event.data = std::move(*bytes);
    } else {
        event.data = bytes.error().message;
    }
    return event;
}

} // namespace skiff::platform
