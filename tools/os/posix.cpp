// What common/files.hpp and common/process.hpp need from Linux and macOS.

#include "common/files.hpp"
#include "common/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

extern char** environ; // NOLINT(readability-redundant-declaration): only some systems' headers declare it

namespace skiff::tools {
namespace {

std::vector<char*> argumentPointers(std::vector<std::string>& arguments) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

[[noreturn]] void failToStart(std::string_view program, std::string_view package) {
    fail(program, " is needed but cannot be started. On Debian: apt install ", package);
}

} // namespace

fs::path userCacheFolder() {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    if (cache != nullptr && *cache != '\0') return fs::path(cache) / "skiff";
    const char* home = std::getenv("HOME");
    return home != nullptr ? fs::path(home) / ".cache/skiff" : fs::path();
}

bool makePrivateFolder(const fs::path& path) {
    return ::mkdir(path.c_str(), S_IRWXU) == 0;
}

bool runProgram(std::vector<std::string> arguments, std::string_view package, const std::string& output) {
    const std::vector<char*> pointers = argumentPointers(arguments);
    pid_t child = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (!output.empty())
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(),
                                         O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    const int failure = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) failToStart(arguments[0], package);
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) return false;
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void becomeProgram(std::vector<std::string> arguments, std::string_view package) {
    const std::vector<char*> pointers = argumentPointers(arguments);
    ::execvp(pointers[0], pointers.data());
    failToStart(arguments[0], package);
}

void setEnvironment(const char* name, const std::string& value) {
    ::setenv(name, value.c_str(), 1);
}

} // namespace skiff::tools
