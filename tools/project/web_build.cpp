#include "common/process.hpp"
#include "platform/os/environment.hpp"
#include "project/project.hpp"

#include <skiff/formats/json.hpp>

#include <algorithm>
#include <thread>

namespace skiff::tools {
namespace {

void runCMake(std::vector<std::string> arguments, std::string_view failure) {
    arguments.insert(arguments.begin(), "cmake");
    if (!runProgram(std::move(arguments), "cmake")) fail(failure);
}

void setUnlessChosen(const char* variable, const std::string& value) {
    if (platform::environmentVariable(variable).empty()) setEnvironment(variable, value);
}

/// A game's Emscripten build folder, configured.
class WebBuild {
public:
    WebBuild(const fs::path& folder, const std::string& game, bool quick)
        : build_(fs::absolute(folder) / (quick ? "build/web-quick" : "build/web")) {
        if (!fs::exists(folder / "CMakeLists.txt")) {
            fail(folder.string(),
                 ": no CMakeLists.txt here; run this in a game's folder, as `skiff new` makes");
        }
        const Home home = findHome();
#ifdef _WIN32
        // CMake would choose Visual Studio, which cannot drive Emscripten.
        setUnlessChosen("CMAKE_GENERATOR", "Ninja");
#endif
        runCMake({"-S", folder.string(), "-B", build_.string(), "--log-level=WARNING", "--no-warn-unused-cli",
                  "--toolchain", (home.sources / "cmake/Emscripten.cmake").generic_string(),
                  "-DCMAKE_BUILD_TYPE=MinSizeRel", "-DCMAKE_CONFIGURATION_TYPES=MinSizeRel",
                  concat("-DSKIFF_WEB_QUICK=", quick ? "ON" : "OFF"),
                  "-DSkiff_DIR=" + home.config.generic_string(),
                  "-DSKIFF_PACKER=" + home.packer.generic_string()},
                 "The web build could not be configured.");
        choose(game);
    }

    const std::string& game() const { return game_; }
    const fs::path& site() const { return site_; }

    /// The Node.js that made the site.
    std::string node() const {
        constexpr std::string_view entry = "SKIFF_NODE:FILEPATH=";
        const std::string cache = must(readFile(build_ / "CMakeCache.txt"));
        for (const std::string_view line : split(cache, '\n')) {
            if (line.starts_with(entry)) return std::string(trimmed(line.substr(entry.size())));
        }
        return "node";
    }

    void make(std::string_view suffix) const {
        setUnlessChosen("CMAKE_BUILD_PARALLEL_LEVEL",
                        concat(std::max(1U, std::thread::hardware_concurrency())));
        runCMake({"--build", build_.string(), "--target", concat(game_, suffix)}, "The web build failed.");
    }

private:
    /// skiff_add_game lists the settings file of each site.
    void choose(const std::string& wanted) {
        const auto list = readFile(build_ / "skiff-games.txt");
        if (!list) fail("The project does not call skiff_add_game.");
        std::string names;
        int matches = 0;
        for (const std::string_view line : split(trimmed(*list), '\n')) {
            const fs::path settings = trimmed(line);
            const std::string name = settings.stem().stem().string();
            names += concat(' ', name);
            if (!wanted.empty() && name != wanted) continue;
            ++matches;
            game_ = name;
            site_ = must(parseJson(must(readFile(settings)), settings.string()))["site"].text();
        }
        if (matches != 1) fail("Choose one of the project's games with --game:", names);
    }

    fs::path build_;
    std::string game_;
    fs::path site_;
};

} // namespace

void serveProject(const fs::path& folder, const WebOptions& options) {
    if (!options.host.empty()) setEnvironment("SKIFF_HOST", options.host);
    if (options.port >= 0) setEnvironment("SKIFF_PORT", concat(options.port));
    WebBuild(folder, options.game, true).make("_serve");
}

std::string packageProject(const fs::path& folder, const WebOptions& options, bool singleFile) {
    const WebBuild build(folder, options.game, false);
    const std::string site = (folder / "dist" / build.game()).lexically_normal().string();
    build.make(singleFile ? "_single" : "_site");
    if (singleFile) {
        writeFile(site + ".html", must(readFile(build.site().string() + ".html")));
        return concat("Made ", printable(site), ".html, which runs from a double click.\n");
    }
    std::vector<std::string> command{build.node(), (findHome().sources / "web/tools/package.js").string(),
                                     build.site().string(), site};
    if (!options.siteOnly) command.push_back(site + ".zip");
    if (!runProgram(std::move(command), "nodejs")) fail("The game could not be packaged.");
    return concat("Made the site ", printable(site), "/ for any static host",
                  options.siteOnly ? "" : concat(", and ", printable(site), ".zip for itch.io"), ".\n");
}

} // namespace skiff::tools
