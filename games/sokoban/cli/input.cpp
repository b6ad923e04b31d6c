#include "sokoban/cli/input.hpp"

#include <skiff/core/file.hpp>
#include <skiff/core/strings.hpp>

#include <cstdio>
#include <stdexcept>

namespace sokoban::cli {
namespace {

using skiff::concat;

void keepOnly(Collection& collection, const Options& options) {
    for (const BadLevel& bad : collection.badLevels) {
        if (bad.number == options.level) throw std::runtime_error(bad.message);
    }
    const std::size_t boards = collection.puzzles.size() + collection.badLevels.size();
    std::erase_if(collection.puzzles, [&](const Puzzle& puzzle) { return puzzle.number != options.level; });
    if (collection.puzzles.empty()) {
        throw std::runtime_error(
            concat(options.file, ": there is no level ", options.level, "; the last is ", boards));
    }
    collection.badLevels.clear();
}

} // namespace

std::string readInput(const std::string& path) {
    auto bytes = path == "-" ? skiff::readAll(skiff::standardInput(), maxFileBytes)
                             : skiff::readFile(path, maxFileBytes);
    if (!bytes) throw std::runtime_error(concat(path, ": ", bytes.error().message));
    return std::move(*bytes);
}

Collection loadLevels(const Options& options) {
    auto collection =
        readCollection(readInput(options.file), options.file == "-" ? "standard input" : options.file);
    if (!collection) throw std::runtime_error(collection.error().message);
    if (options.level != 0) keepOnly(*collection, options);
    if (!collection->textWarning.empty())
        std::fprintf(stderr, "%s\n", skiff::printable(collection->textWarning).c_str());
    for (const BadLevel& bad : collection->badLevels) {
        std::fprintf(stderr, "%s\n", skiff::printable(bad.message).c_str());
    }
    return std::move(*collection);
}

} // namespace sokoban::cli
