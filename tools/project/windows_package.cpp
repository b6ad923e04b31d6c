#include "project/windows_package.hpp"

#include "common/process.hpp"
#include "project/project.hpp"

#include <algorithm>

namespace skiff::tools {
namespace {

/// skiff_windows_game lists the games' names.
std::string chooseWindowsGame(const fs::path& build, const std::string& wanted) {
    const auto list = readFile(build / "skiff-windows-games.txt");
    if (!list) fail("The project does not call skiff_add_game.");
    const std::vector<std::string_view> names = split(trimmed(*list), ' ');
    if (wanted.empty() && names.size() == 1) return std::string(names[0]);
    if (std::ranges::find(names, wanted) != names.end()) return wanted;
    fail("Choose one of the project's games with --game: ", trimmed(*list));
}

} // namespace

std::string packageForWindows(const fs::path& folder, const std::string& game) {
#ifdef _WIN32
    fail("This command cross-builds, so run it in WSL. Skiff's docs/windows.md has the steps.");
#endif
    if (!fs::exists(folder / "CMakeLists.txt")) {
        fail(folder.string(), ": no CMakeLists.txt here; run this in a game's folder, as `skiff new` makes");
    }
    const Home home = findHome();
    const fs::path build = fs::absolute(folder) / "build/windows";
    // Ninja uses every core unasked, and the libraries need it anyway.
    if (!runProgram({"cmake", "-S", folder.string(), "-B", build.string(), "-G", "Ninja",
                     "--log-level=WARNING", "--no-warn-unused-cli", "--toolchain",
                     (home.sources / "cmake/Windows.cmake").string(), "-DCMAKE_BUILD_TYPE=Release",
                     "-DSkiff_DIR=" + home.config.string(), "-DSKIFF_PACKER=" + home.packer.string()},
                    "cmake")) {
        fail("The Windows build could not be configured.");
    }
    const std::string name = chooseWindowsGame(build, game);
    if (!runProgram({"cmake", "--build", build.string(), "--target", name + "_windows"}, "cmake")) {
        fail("The Windows build failed.");
    }
    const fs::path zip = (folder / "dist" / (name + "-windows.zip")).lexically_normal();
    fs::create_directories(zip.parent_path());
    fs::copy_file(build / "packages" / zip.filename(), zip, fs::copy_options::overwrite_existing);
    return concat("Made ", printable(zip.string()), ". Players unpack it and run ", name, ".exe.\n");
}

} // namespace skiff::tools
