#pragma once

#include <skiff/core/result.hpp>
#include <skiff/core/strings.hpp>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::tools {

namespace fs = std::filesystem;

/// Ends the command with this message. The tools are native programs, so they report by exception.
template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
    throw std::runtime_error(concat(parts...));
}

/// The value of `result`; its error ends the command.
template <class T>
T must(Result<T> result) {
    if (!result) fail(result.error().message);
    return *std::move(result);
}

/// A file of up to 256 MB.
Result<std::string> readFile(const fs::path& path);

/// Makes the folder and replaces the file in one step. A file that already holds `bytes` keeps its date.
void writeFile(const fs::path& path, std::string_view bytes);

/// The files under `folder` in order of their paths, without hidden files and editors' backups. Fails on a
/// link that leads out of the folder, since what is listed here gets published.
std::vector<fs::path> listFiles(const fs::path& folder);

/// The extension in lower case, with its dot.
std::string extensionOf(const fs::path& path);

/// Where Skiff keeps what it can make again; empty if the user has no such place.
fs::path userCacheFolder();

/// Makes a folder that other users cannot enter. False if it exists or cannot be made.
bool makePrivateFolder(const fs::path& path);

/// A new folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    fs::path operator/(const fs::path& name) const { return path_ / name; }

private:
    fs::path path_;
};

} // namespace skiff::tools
