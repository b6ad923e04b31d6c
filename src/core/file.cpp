#include <skiff/core/file.hpp>

#include <skiff/core/strings.hpp>

#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>

#ifdef _WIN32
#include "core/wide_text.hpp"

#include <fcntl.h>
#include <io.h>
#endif

namespace skiff {
namespace {

Error lastFileError() {
    return {std::generic_category().message(errno)};
}

Error notAFile() {
    return {"this is a folder, not a file"};
}

struct stat statusOf(const InputFile& file) {
    struct stat status{};
    ::fstat(fileno(file.get()), &status);
    return status;
}

} // namespace

Result<InputFile> openFile(const std::string& path) {
#ifdef _WIN32
    // Windows refuses to open a folder, and would blame permissions.
    const std::wstring widePath = detail::toWide(path);
    if (std::error_code ignored; std::filesystem::is_directory(widePath, ignored)) return notAFile();
    std::FILE* opened = ::_wfopen(widePath.c_str(), L"rbN");
#else
    std::FILE* opened = std::fopen(path.c_str(), "rbe");
#endif
    if (opened == nullptr) return lastFileError();
    InputFile file(opened, [](std::FILE* done) { static_cast<void>(std::fclose(done)); });
    if ((statusOf(file).st_mode & S_IFMT) == S_IFDIR) return notAFile();
    return file;
}

InputFile standardInput() {
#ifdef _WIN32
    ::_setmode(::_fileno(stdin), _O_BINARY);
#endif
    return {stdin, [](std::FILE* /*file*/) {}};
}

Result<std::string> readAll(const InputFile& file, std::size_t limit) {
    const auto tooLarge = [limit] {
        return Error{concat("the file is larger than ", static_cast<double>(limit) / (1 << 20), " MB")};
    };
    const auto size = static_cast<std::uint64_t>(statusOf(file).st_size);
    if (size > limit) return tooLarge();

    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(size));
    std::array<char, 16384> block{};
    for (std::size_t count = block.size(); count == block.size();) {
        count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) return lastFileError();
        if (count > limit - bytes.size()) return tooLarge();
        bytes.append(block.data(), count);
    }
    return bytes;
}

Result<std::string> readFile(const std::string& path, std::size_t limit) {
    const Result<InputFile> file = openFile(path);
    return file ? readAll(*file, limit) : file.error();
}

} // namespace skiff
