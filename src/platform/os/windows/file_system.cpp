#include "platform/os/file_system.hpp"

#include "core/wide_text.hpp"

#include <skiff/core/file.hpp>
#include <skiff/core/strings.hpp>

#include <windows.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace skiff::platform {
namespace {

Error lastWindowsError() {
    constexpr DWORD longest = 512;
    const DWORD code = ::GetLastError();
    // The words that reading a missing file gives.
    if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND)
        return {std::generic_category().message(ENOENT)};
    std::wstring text(longest, L'\0');
    text.resize(::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                                 text.data(), longest, nullptr));
    text.erase(text.find_last_not_of(L". \r\n") + 1);
    return {text.empty() ? concat("system error ", code) : detail::fromWide(text)};
}

bool fileWasMissing() {
    return ::GetLastError() == ERROR_FILE_NOT_FOUND || ::GetLastError() == ERROR_PATH_NOT_FOUND;
}

/// The form that Windows takes literally: it may pass 260 characters, and "aux.save" is not a device. A bare
/// name, such as "NUL", keeps its usual meaning.
std::wstring literalPath(const std::string& path) {
    std::wstring wide = detail::toWide(path);
    const std::size_t nameStart = wide.find_last_of(L"/\\") + 1;
    const std::wstring name = wide.substr(nameStart);
    if (nameStart == 0 || name == L"." || name == L"..") return wide;
    const std::wstring parent = wide.substr(0, nameStart);
    std::wstring full(::GetFullPathNameW(parent.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(::GetFullPathNameW(parent.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) return wide;
    return (full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full) + name;
}

/// Never stands in the way of another opening, renaming or removal of the file.
class SharedHandle {
public:
    SharedHandle(const std::string& path, DWORD access, DWORD disposition, DWORD flags = 0)
        : handle_(::CreateFileW(literalPath(path).c_str(), access,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, disposition,
                                flags, nullptr)) {}
    SharedHandle(const SharedHandle&) = delete;
    SharedHandle& operator=(const SharedHandle&) = delete;
    ~SharedHandle() {
        if (*this) ::CloseHandle(handle_);
    }

    explicit operator bool() const { return handle_ != INVALID_HANDLE_VALUE; }
    HANDLE get() const { return handle_; }

private:
    HANDLE handle_;
};

/// Virus scanners and indexers hold a new file open for a moment, and meanwhile it can't be changed.
template <class Attempt>
bool retryWhileInUse(Attempt attempt) {
    for (DWORD pause = 1; !attempt(); pause *= 2) {
        const DWORD code = ::GetLastError();
        if ((code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION) || pause > 256) return false;
        ::Sleep(pause);
    }
    return true;
}

/// Unlike MoveFileEx, this replaces a file that is open, as one is while it is synced. It needs Windows 10
/// and NTFS. Older headers lack its names.
bool renameOverOpenFile(const std::string& from, const std::wstring& to) {
    constexpr auto fileRenameInfoEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD replaceWithPosixSemantics = 1 | 2;
    const SharedHandle file(from, DELETE, OPEN_EXISTING);
    if (!file) return false;
    const std::size_t nameBytes = to.size() * sizeof(wchar_t);
    std::vector<char> request(sizeof(FILE_RENAME_INFO) + nameBytes);
    FILE_RENAME_INFO head{};
    head.FileNameLength = static_cast<DWORD>(nameBytes);
    std::memcpy(request.data(), &head, sizeof head);
    std::memcpy(request.data(), &replaceWithPosixSemantics, sizeof replaceWithPosixSemantics);
    std::memcpy(request.data() + offsetof(FILE_RENAME_INFO, FileName), to.data(), nameBytes);
    return ::SetFileInformationByHandle(file.get(), fileRenameInfoEx, request.data(),
                                        static_cast<DWORD>(request.size())) != 0;
}

/// Windows can't lock a folder, so an empty file in it stands in.
struct WindowsFolderLock final : FolderLock {
    explicit WindowsFolderLock(const std::string& folder)
        : file(folder + "/.lock", GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN) {}
    ~WindowsFolderLock() override {
        // Closing would unlock it too, but not promptly.
        if (held) ::UnlockFile(file.get(), 0, 0, 1, 0);
    }

    SharedHandle file;
    bool held = false;
};

class WindowsFileSystem final : public FileSystem {
public:
    Result<std::optional<std::string>> read(const std::string& path, std::size_t limit) override {
        const std::wstring literal = literalPath(path);
        if (::GetFileAttributesW(literal.c_str()) == INVALID_FILE_ATTRIBUTES && fileWasMissing()) {
            return std::optional<std::string>();
        }
        Result<std::string> bytes = readFile(detail::fromWide(literal), limit);
        if (!bytes) return bytes.error();
        return std::optional(std::move(*bytes));
    }

    Result<> write(const std::string& path, std::string_view bytes) override {
        const SharedHandle file(path, GENERIC_WRITE, CREATE_ALWAYS);
        if (!file) return lastWindowsError();
        for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
            const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
            if (::WriteFile(file.get(), bytes.data(), wanted, &count, nullptr) == 0)
                return lastWindowsError();
        }
        return {};
    }

    Result<> rename(const std::string& from, const std::string& to) override {
        const std::wstring source = literalPath(from);
        const std::wstring target = literalPath(to);
        const auto move = [&] {
            return renameOverOpenFile(from, target) ||
                   ::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
        };
        if (!retryWhileInUse(move)) return lastWindowsError();
        return {};
    }

    Result<> remove(const std::string& path) override {
        const std::wstring literal = literalPath(path);
        const auto erase = [&] { return ::DeleteFileW(literal.c_str()) != 0 || fileWasMissing(); };
        if (!retryWhileInUse(erase)) return lastWindowsError();
        return {};
    }

    Result<> syncFile(const std::string& path) override {
        std::optional<SharedHandle> file;
        const auto open = [&] {
            return file.emplace(path, GENERIC_WRITE, OPEN_EXISTING) || fileWasMissing();
        };
        if (!retryWhileInUse(open) || (*file && ::FlushFileBuffers(file->get()) == 0))
            return lastWindowsError();
        return {};
    }

    Result<> syncFolder(const std::string& folder) override {
        // NTFS flushes a folder on request; other file systems refuse, and have no other way.
        const SharedHandle handle(folder, GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
        if (handle) ::FlushFileBuffers(handle.get());
        return {};
    }

    Result<> makeFolder(const std::string& folder) override {
        std::error_code error;
        std::filesystem::create_directories(toPath(folder), error);
        if (error) return Error{error.message()};
        return {};
    }

    std::vector<std::string> list(const std::string& folder) override {
        std::vector<std::string> names;
        WIN32_FIND_DATAW entry{};
        const HANDLE search = ::FindFirstFileW(literalPath(folder + "/*").c_str(), &entry);
        if (search == INVALID_HANDLE_VALUE) return names;
        do {
            if ((entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
                names.push_back(detail::fromWide(entry.cFileName));
            }
        } while (::FindNextFileW(search, &entry) != 0);
        ::FindClose(search);
        return names;
    }

    FileStamp stamp(const std::string& path) override {
        const SharedHandle file(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
        BY_HANDLE_FILE_INFORMATION about{};
        if (!file || ::GetFileInformationByHandle(file.get(), &about) == 0) return {};
        const auto join = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
        const std::uint64_t tenthsOfMicroseconds =
            join(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
        return {join(about.nFileIndexHigh, about.nFileIndexLow),
                static_cast<std::int64_t>(join(about.nFileSizeHigh, about.nFileSizeLow)),
                static_cast<std::int64_t>(tenthsOfMicroseconds * 100)};
    }

    Result<std::unique_ptr<FolderLock>> tryLock(const std::string& folder) override {
        auto lock = std::make_unique<WindowsFolderLock>(folder);
        if (!lock->file) return lastWindowsError();
        lock->held = ::LockFile(lock->file.get(), 0, 0, 1, 0) != 0;
        // Any other error means a file system without locks, where saving unguarded beats not saving.
        if (!lock->held && ::GetLastError() == ERROR_LOCK_VIOLATION) lock.reset();
        return std::unique_ptr<FolderLock>(std::move(lock));
    }
};

} // namespace

FileSystem& nativeFileSystem() {
    static WindowsFileSystem files;
    return files;
}

std::filesystem::path toPath(std::string_view path) {
    return detail::toWide(path);
}

std::string fromPath(const std::filesystem::path& path) {
    return detail::fromWide(path.native());
}

} // namespace skiff::platform
