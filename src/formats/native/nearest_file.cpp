#include "formats/native/nearest_file.hpp"

#include "core/report.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <filesystem>
#include <tuple>

namespace skiff::detail {
namespace {

/// Those of shallow folders first.
std::vector<std::string> someFilesUnder(const std::string& root) {
    constexpr std::size_t mostEntries = 5000;
    std::vector<std::string> files;
    std::vector<std::filesystem::path> folders{root.empty() ? u8"."
                                                            : std::u8string(root.begin(), root.end())};
    for (std::size_t next = 0; next < folders.size(); ++next) {
        std::error_code error;
        for (std::filesystem::directory_iterator at(folders[next], error), end; !error && at != end;
             at.increment(error)) {
            if (files.size() + folders.size() > mostEntries) return files;
            if (at->path().filename().u8string().starts_with(u8'.') || at->is_symlink(error)) continue;
            if (at->is_directory(error)) {
                folders.push_back(at->path());
            } else {
                const std::u8string path = at->path().lexically_normal().generic_u8string();
                files.emplace_back(path.begin(), path.end());
            }
        }
    }
    return files;
}

/// In lower case, and no longer than a file system allows.
std::string comparableName(std::string_view path) {
    return asciiLowerCase(path.substr(path.find_last_of("/\\") + 1).substr(0, 255));
}

} // namespace

std::string nearestFileHint(const std::vector<std::string>& folders, const std::string& missing) {
    std::error_code error;
    if (std::filesystem::exists(std::u8string(missing.begin(), missing.end()), error)) return {};
    const std::string wanted = comparableName(missing);
    const std::size_t dot = std::min(wanted.rfind('.'), wanted.size());
    std::vector<std::tuple<std::size_t, std::size_t, std::size_t, std::string>> alike;
    for (std::size_t folder = 0; folder < folders.size(); ++folder) {
        for (const std::string& path : someFilesUnder(folders[folder])) {
            const std::string name = comparableName(path);
            const bool sameEnding = name.ends_with(wanted.substr(dot));
            const bool sameStem = name.starts_with(wanted.substr(0, dot) + '.');
            // Further folders count only for the very name.
            if (folder == 0 ? !sameEnding && !sameStem : name != wanted) continue;
            // Another ending is as near as a slip of three letters.
            alike.emplace_back(sameEnding ? editDistance(wanted, name) : 3, folder, path.size(), path);
        }
    }
    return alike.empty() ? ""
                         : concat("; the nearest file is ", std::get<std::string>(std::ranges::min(alike)));
}

} // namespace skiff::detail
