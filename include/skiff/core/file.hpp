#pragma once

/// \file
/// Reading the computer's files, for native tools and command lines. A game uses its loader instead, which
/// works in a browser and replays. Paths are UTF-8 on every system. Errors give the cause without the path.

#include <skiff/core/result.hpp>

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>

namespace skiff {

/// A stream of bytes that is closed with this object.
using InputFile = std::unique_ptr<std::FILE, void (*)(std::FILE*)>;

/// Opens a file or pipe for reading.
Result<InputFile> openFile(const std::string& path);

/// Standard input, with no translation of line ends. It stays open.
InputFile standardInput();

/// The rest of `file`. Fails if that is more than `limit` bytes.
Result<std::string> readAll(const InputFile& file, std::size_t limit);

/// All of a file or pipe. Fails if it is longer than `limit` bytes.
Result<std::string> readFile(const std::string& path, std::size_t limit = std::size_t{256} << 20);

} // namespace skiff
