#include "platform/native/crash_recording.hpp"

#include "platform/native/files.hpp"

#include <skiff/core/strings.hpp>

#include <ctime>

namespace skiff::platform {

std::string saveCrashRecording(Client& client, std::string file, const std::string& folder) {
    client.crashing();
    Result<> written;
    if (file.empty()) {
        file = fromPath(toPath(folder) / concat("crash-", std::time(nullptr), ".skiffrun"));
        written = nativeFileSystem().makeFolder(folder);
    }
    if (written) written = writeFile(file, client.recording());
    if (!written)
        return concat("The game crashed, and ", file, " could not be saved: ", written.error().message);
    return concat("The game crashed. ", client.describeRecording(),
                  " To see it happen again, run the game with --replay ", file);
}

} // namespace skiff::platform
