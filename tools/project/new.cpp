#include "project/project.hpp"

#include "platform/os/environment.hpp"

#include <algorithm>
#include <array>
#include <random>

namespace skiff::tools {
namespace {

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

/// A name that serves as a CMake target.
std::string gameName(const fs::path& folder) {
    std::string name;
    for (const char letter :
         fs::weakly_canonical(fs::absolute(folder) / "-").parent_path().filename().string()) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 128 && std::isalnum(code) != 0) {
            name += static_cast<char>(std::tolower(code));
        } else if (!name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    constexpr std::array taken{"",        "all",  "clean", "help",       "install",
                               "package", "test", "skiff", "skiff-pack", "site"};
    return std::ranges::find(taken, name) == taken.end() ? name : concat("my-", name.empty() ? "game" : name);
}

/// Games on one host, such as itch.io, share a browser's storage, and only their ids keep their saves apart.
std::string uniqueId(const std::string& name) {
    constexpr std::string_view letters = "0123456789bcdfghjklmnpqrstvwxz";
    std::random_device random;
    std::string id = name + '-';
    for (int count = 0; count < 8; ++count) id += letters[random() % letters.size()];
    return id;
}

std::string cmakeQuoted(std::string text) {
    for (const std::string_view special : {"\\", "\"", "$", ";"})
        replaceAll(text, special, concat('\\', special));
    return concat('"', text, '"');
}

std::string howToGetSkiff(const Home& home, const std::string& gitUrl) {
    if (gitUrl.empty()) {
        return concat("# PATHS is the last place looked in; CMAKE_PREFIX_PATH chooses another.\n",
                      "find_package(Skiff REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS ",
                      cmakeQuoted(home.config.generic_string()), ")");
    }
    const std::string url = fs::is_directory(gitUrl) ? fs::canonical(gitUrl).string() : gitUrl;
    return concat("include(FetchContent)\n# Replace HEAD with a tag or commit to stay on one version.\n",
                  "FetchContent_Declare(Skiff GIT_REPOSITORY ", cmakeQuoted(url), " GIT_TAG HEAD)\n",
                  "FetchContent_MakeAvailable(Skiff)");
}

} // namespace

Home findHome() {
    const fs::path programs = platform::programPath().parent_path();
    const fs::path config = programs.parent_path() / "lib/cmake/Skiff";
    const auto sources = readFile(config / "source-folder.txt");
    if (!sources) fail("Skiff's files are not beside this program: ", sources.error().message);
    return {config, (config / trimmed(*sources)).lexically_normal(), programs / "skiff-pack"};
}

std::string newProject(const fs::path& folder, const std::string& gitUrl) {
    const auto inTheWay = [](const fs::path& entry) { return entry.filename() != ".git"; };
    if (fs::exists(folder) &&
        (!fs::is_directory(folder) || std::ranges::any_of(fs::directory_iterator(folder), inTheWay))) {
        fail(folder.string(), ": it exists and is not an empty folder");
    }
    const Home home = findHome();
    const std::string game = gameName(folder);
    const std::string id = uniqueId(game);
    const fs::path starter = home.sources / "examples/starter";
    for (const fs::path& file : listFiles(starter)) {
        fs::path name = file.lexically_relative(starter);
        // The checkout builds the starter with a CMakeLists.txt of its own.
        if (name == "CMakeLists.txt") continue;
        if (name.extension() == ".in") name.replace_extension();
        std::string text = must(readFile(file));
        replaceAll(text, "starter", game);
        replaceAll(text, concat(".id = \"", game, '"'), concat(".id = \"", id, '"'));
        replaceAll(text, "@GET_SKIFF@", howToGetSkiff(home, gitUrl));
        writeFile(folder / name, text);
    }
    writeFile(folder / ".gitignore", "/build/\n/dist/\n");
    return concat(
        "Wrote the game \"", game, "\" in ", printable(folder.string()), ". There, run:\n",
        "  skiff serve                               play it in a browser, and carry on after each change\n",
        "  skiff serve --native                      the same in a window\n",
        "  cmake -B build && cmake --build build     build it natively\n",
        "  skiff package                             make a site and a zip to publish\n");
}

} // namespace skiff::tools
