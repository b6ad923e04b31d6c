#include "platform/native/files.hpp"

#include <skiff/core/strings.hpp>

#include <random>

namespace skiff::platform {

Result<> replaceFile(FileSystem& files, const std::string& path, std::string_view bytes,
                     const std::string& temporary, Sync sync) {
    Result<> done = files.write(temporary, bytes);
    if (done && sync == Sync::Now) done = files.syncFile(temporary);
    if (done) done = files.rename(temporary, path);
    if (!done) static_cast<void>(files.remove(temporary));
    return done;
}

Result<> writeFile(const std::string& path, std::string_view bytes) {
    FileSystem& files = nativeFileSystem();
    std::error_code error;
    if (std::filesystem::is_other(toPath(path), error)) return files.write(path, bytes);
    // Renaming over a link would replace the link, not the file that it leads to.
    const std::filesystem::path linked = std::filesystem::canonical(toPath(path), error);
    const std::string target = error ? path : fromPath(linked);
    return replaceFile(files, target, bytes, uniqueName(target + ".tmp-"), Sync::Now);
}

std::string uniqueName(std::string_view prefix) {
    return concat(prefix, std::random_device()());
}

} // namespace skiff::platform
