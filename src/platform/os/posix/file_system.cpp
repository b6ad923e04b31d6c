#include "platform/os/file_system.hpp"

#include <skiff/core/file.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace skiff::platform {
namespace {

Error lastPosixError() {
    return {std::generic_category().message(errno)};
}

class FileDescriptor {
public:
    FileDescriptor(const std::string& path, int flags)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor() {
        if (number_ >= 0) ::close(number_);
    }

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }
    bool close() { return ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

struct PosixFolderLock final : FolderLock {
    explicit PosixFolderLock(const std::string& path) : folder(path, O_RDONLY | O_DIRECTORY) {}
    FileDescriptor folder;
};

class PosixFileSystem final : public FileSystem {
public:
    Result<std::optional<std::string>> read(const std::string& path, std::size_t limit) override {
        if (::access(path.c_str(), F_OK) != 0 && errno == ENOENT) return std::optional<std::string>();
        Result<std::string> bytes = readFile(path, limit);
        if (!bytes) return bytes.error();
        return std::optional(std::move(*bytes));
    }

    Result<> write(const std::string& path, std::string_view bytes) override {
        FileDescriptor file(path, O_WRONLY | O_CREAT | O_TRUNC);
        if (!file) return lastPosixError();
        while (!bytes.empty()) {
            const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
            if (count < 0 && errno != EINTR) return lastPosixError();
            if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
        }
        // On a network drive, a full disk may show only now.
        if (!file.close()) return lastPosixError();
        return {};
    }

    Result<> rename(const std::string& from, const std::string& to) override {
        if (std::rename(from.c_str(), to.c_str()) != 0) return lastPosixError();
        return {};
    }

    Result<> remove(const std::string& path) override {
        if (::unlink(path.c_str()) != 0 && errno != ENOENT) return lastPosixError();
        return {};
    }

    Result<> syncFile(const std::string& path) override {
        const FileDescriptor file(path, O_RDONLY);
        if (!file) return errno == ENOENT ? Result<>() : lastPosixError();
#ifdef __APPLE__
        // There, fsync leaves the bytes in the drive's cache.
        if (::fcntl(file.number(), F_FULLFSYNC) == 0) return {};
#endif
        // Some file systems have nothing to sync, or can't sync a folder.
        if (::fsync(file.number()) != 0 && errno != EINVAL && errno != ENOTSUP) return lastPosixError();
        return {};
    }

    Result<> syncFolder(const std::string& folder) override { return syncFile(folder); }

    Result<> makeFolder(const std::string& folder) override {
        std::error_code error;
        std::filesystem::create_directories(folder, error);
        if (error) return Error{error.message()};
        return {};
    }

    std::vector<std::string> list(const std::string& folder) override {
        std::vector<std::string> names;
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            std::error_code ignored;
            if (entry->is_regular_file(ignored)) names.push_back(entry->path().filename());
        }
        return names;
    }

    FileStamp stamp(const std::string& path) override {
        struct stat status{};
        if (::stat(path.c_str(), &status) != 0) return {};
#ifdef __APPLE__
        const timespec& changed = status.st_mtimespec;
#else
        const timespec& changed = status.st_mtim;
#endif
        return {status.st_ino, status.st_size,
                std::int64_t{changed.tv_sec} * 1'000'000'000 + changed.tv_nsec};
    }

    Result<std::unique_ptr<FolderLock>> tryLock(const std::string& folder) override {
        auto lock = std::make_unique<PosixFolderLock>(folder);
        if (!lock->folder) return lastPosixError();
        // Any other error means a file system without locks, where saving unguarded beats not saving.
        if (::flock(lock->folder.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) lock.reset();
        return std::unique_ptr<FolderLock>(std::move(lock));
    }
};

} // namespace

FileSystem& nativeFileSystem() {
    static PosixFileSystem files;
    return files;
}

std::filesystem::path toPath(std::string_view path) {
    return path;
}

std::string fromPath(const std::filesystem::path& path) {
    return path.string();
}

} // namespace skiff::platform
