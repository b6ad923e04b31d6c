#include "platform/os/environment.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace skiff::platform {
namespace {

std::filesystem::path userHomeFolder() {
    const std::string home = environmentVariable("HOME");
    const passwd* user = home.empty() ? ::getpwuid(::getuid()) : nullptr;
    return user != nullptr ? user->pw_dir : home;
}

} // namespace

std::string environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path programPath() {
    std::error_code ignored;
#ifdef __APPLE__
    std::uint32_t size = 0;
    ::_NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    ::_NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.c_str(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

std::filesystem::path userDataFolder() {
#ifdef __APPLE__
    return userHomeFolder() / "Library" / "Application Support";
#else
    const std::filesystem::path chosen = environmentVariable("XDG_DATA_HOME");
    // The XDG specification says to ignore a relative path.
    return chosen.is_absolute() ? chosen : userHomeFolder() / ".local" / "share";
#endif
}

} // namespace skiff::platform
