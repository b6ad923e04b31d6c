#pragma once

#include <skiff/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::platform {

/// Differs after a file or folder was changed or replaced. All zero if it does not exist.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t nanoseconds = 0;

    static FileStamp of(const std::string& path);
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Keeps others out until it is destroyed, or its process ends.
class FolderLock {
public:
    virtual ~FolderLock() = default;
};

/// The operations that safe saving is built from. Any thread may call them. Paths are UTF-8, and an error is
/// the cause alone. Other processes see a change at once, but a power cut may undo any that was not synced.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// Nothing if there is no such file.
    virtual Result<std::optional<std::string>> read(const std::string& path, std::size_t limit) = 0;
    /// Makes or empties the file, and fills it.
    virtual Result<> write(const std::string& path, std::string_view bytes) = 0;
    /// Moves a file within its folder in one step, over any file that has the new name.
    virtual Result<> rename(const std::string& from, const std::string& to) = 0;
    /// Succeeds if there is no such file.
    virtual Result<> remove(const std::string& path) = 0;

    /// Waits until the file's bytes are on the disk. Succeeds if there is no such file.
    virtual Result<> syncFile(const std::string& path) = 0;
    /// Waits until the folder's list of names is on the disk, where the system has a way to.
    virtual Result<> syncFolder(const std::string& folder) = 0;

    /// Makes the folder and those above it.
    virtual Result<> makeFolder(const std::string& folder) = 0;
    /// The names of the folder's files, in no order.
    virtual std::vector<std::string> list(const std::string& folder) = 0;
    virtual FileStamp stamp(const std::string& path) = 0;
    /// Null while another lock on the folder exists, in this process or any other.
    virtual Result<std::unique_ptr<FolderLock>> tryLock(const std::string& folder) = 0;
};

/// The computer's own.
FileSystem& nativeFileSystem();

inline FileStamp FileStamp::of(const std::string& path) {
    return nativeFileSystem().stamp(path);
}

/// Between UTF-8 and `std::filesystem`, which on Windows may take a `std::string` to be in another encoding.
std::filesystem::path toPath(std::string_view path);
std::string fromPath(const std::filesystem::path& path);

} // namespace skiff::platform
