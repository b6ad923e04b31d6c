#include "common/files.hpp"

#include <skiff/core/file.hpp>

#include <algorithm>
#include <fstream>
#include <random>

namespace skiff::tools {
namespace {

bool ignored(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.ends_with('~') || name.ends_with(".tiled-session") ||
           name.ends_with(".tiled-project") || name == "Thumbs.db" || name == "desktop.ini";
}

std::string unusedName(std::string_view start) {
    std::random_device random;
    const std::uint64_t high = random();
    return concat(start, high << 32 | random());
}

} // namespace

Result<std::string> readFile(const fs::path& path) {
    // A map may name any path, and a pipe would never answer.
    std::error_code ignoredError;
    if (fs::is_other(path, ignoredError)) return Error{concat(path.string(), ": this is not a regular file")};
    Result<std::string> bytes = skiff::readFile(path.string());
    if (!bytes) return Error{concat(path.string(), ": ", bytes.error().message)};
    return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes) {
    if (const auto old = readFile(path); old && *old == bytes) return;
    if (path.has_parent_path()) fs::create_directories(path.parent_path());
    // A device or a pipe must be written to, not replaced.
    const fs::path draft = fs::is_other(path) ? path : path.parent_path() / unusedName(".draft-");
    std::ofstream file(draft, std::ios::binary);
    file << bytes;
    file.close();
    std::error_code error;
    if (file && draft != path) fs::rename(draft, path, error);
    if (file && !error) return;
    if (draft != path) fs::remove(draft, error);
    fail(path.string(), ": the file cannot be written");
}

std::vector<fs::path> listFiles(const fs::path& folder) {
    if (!fs::is_directory(folder)) fail(folder.string(), ": no such folder");
    const fs::path root = fs::canonical(folder);
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator at(folder), end; at != end; ++at) {
        if (ignored(at->path())) {
            at.disable_recursion_pending();
            continue;
        }
        if (at->is_symlink() &&
            (!at->is_regular_file() || *fs::canonical(*at).lexically_relative(root).begin() == "..")) {
            fail(at->path().string(), ": a link must lead to a file inside ", folder.string());
        }
        if (at->is_regular_file()) files.push_back(at->path());
    }
    std::ranges::sort(files);
    return files;
}

std::string extensionOf(const fs::path& path) {
    return asciiLowerCase(path.extension().string());
}

ScratchFolder::ScratchFolder() : path_(fs::temp_directory_path() / unusedName("skiff-")) {
    if (!makePrivateFolder(path_)) fail(path_.string(), ": a temporary folder cannot be made");
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignoredError;
    fs::remove_all(path_, ignoredError);
}

} // namespace skiff::tools
