#include "platform/native/folders.hpp"

#include "platform/os/file_system.hpp"

namespace skiff::platform {

std::string findAssetFolder(const HostOptions& options) {
    namespace fs = std::filesystem;
    if (!options.assetFolder.empty()) return options.assetFolder;
    const fs::path program = programPath();
    const fs::path beside = fs::path(program).concat("-assets");
    const fs::path installed = program.parent_path().parent_path() / "share" / program.filename();
    std::error_code error;
    return fromPath(!fs::is_directory(beside, error) && fs::is_directory(installed, error) ? installed
                                                                                           : beside);
}

std::string findDataFolder(const HostOptions& options) {
    return options.dataFolder.empty() ? fromPath(userDataFolder() / toPath(options.id)) : options.dataFolder;
}

} // namespace skiff::platform
