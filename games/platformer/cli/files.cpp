#include "platformer/cli/files.hpp"

#include <skiff/core/file.hpp>
#include <skiff/core/strings.hpp>

namespace platformer {

using namespace skiff;

namespace {

Result<std::string> readInput(const std::string& path) {
    Result<std::string> bytes = readFile(path, 32 << 20);
    if (!bytes) return Error{concat(path, ": ", bytes.error().message)};
    return bytes;
}

} // namespace

Result<Level> loadLevel(const std::string& path) {
    const Result<TileMap> map = readTileMap(path, readInput);
    return map ? readLevel(*map, path) : map.error();
}

Result<Moves> loadMoves(const std::string& path) {
    const Result<std::string> text = readInput(path);
    return text ? readMoves(*text, path) : text.error();
}

} // namespace platformer
