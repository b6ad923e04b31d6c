// What common/files.hpp and common/process.hpp need from Windows. The program's manifest makes text UTF-8.

#include "common/files.hpp"
#include "common/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/stat.h>

#include <cstdlib>

namespace skiff::tools {
namespace {

/// A Windows program gets one line, and splits it into arguments itself. Backslashes are special there only
/// before a quote.
std::string quotedArgument(std::string_view word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

} // namespace

fs::path userCacheFolder() {
    for (const char* name : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
        const char* cache = std::getenv(name);
        if (cache != nullptr && *cache != '\0') return fs::path(cache) / "skiff";
    }
    return {};
}

bool makePrivateFolder(const fs::path& path) {
    // It takes the rights of the folder above, and the temporary folder is the user's own.
    std::error_code error;
    return fs::create_directory(path, error);
}

bool runProgram(std::vector<std::string> arguments, std::string_view /*package*/, const std::string& output) {
    const std::string program = arguments[0];
    std::vector<const char*> pointers;
    for (std::string& word : arguments) pointers.push_back((word = quotedArgument(word)).c_str());
    pointers.push_back(nullptr);
    // A child takes over this program's own output, so that is turned aside while it starts.
    const int file =
        output.empty() ? -1 : ::_open(output.c_str(), _O_WRONLY | _O_CREAT | _O_TRUNC, _S_IREAD | _S_IWRITE);
    const int own = file < 0 ? -1 : ::_dup(1);
    if (file >= 0) ::_dup2(file, 1);
    const intptr_t child = ::_spawnvp(_P_NOWAIT, program.c_str(), pointers.data());
    if (file >= 0) {
        ::_dup2(own, 1);
        ::_close(own);
        ::_close(file);
    }
    if (child == -1) fail(program, " is needed but cannot be started. Install it, and put it on PATH.");
    int status = 0;
    return ::_cwait(&status, child, 0) != -1 && status == 0;
}

void becomeProgram(std::vector<std::string> arguments, std::string_view package) {
    std::exit(runProgram(std::move(arguments), package) ? 0 : 1);
}

void setEnvironment(const char* name, const std::string& value) {
    ::_putenv_s(name, value.c_str());
}

} // namespace skiff::tools
