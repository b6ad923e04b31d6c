#include "common/process.hpp"
#include "platform/os/environment.hpp"
#include "project/project.hpp"

#include <skiff/formats/json.hpp>

#include <algorithm>
#include <array>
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

bool hasNinja() {
#ifdef _WIN32
    // CMake would choose Visual Studio, which cannot drive Emscripten.
    return true;
#else
    const std::string path = platform::environmentVariable("PATH");
    return std::ranges::any_of(split(path, ':'), [](std::string_view folder) {
        std::error_code unreadable;
        return fs::exists(fs::path(folder) / "ninja", unreadable);
    });
#endif
}

Json readSettings(const fs::path& file) {
    return must(parseJson(must(readFile(file)), file.string()));
}

enum class BuildKind : std::uint8_t { Web, WebQuick, NativeQuick };

/// A game's build folder, configured.
class GameBuild {
public:
    GameBuild(const fs::path& folder, const BuildOptions& chosen, BuildKind kind) {
        if (!fs::exists(folder / "CMakeLists.txt")) {
            fail(folder.string(),
                 ": no CMakeLists.txt here; run this in a game's folder, as `skiff new` makes");
        }
        constexpr std::array names{"web", "web-quick", "native-quick"};
        build_ = fs::absolute(folder) / "build" / names.at(static_cast<std::size_t>(kind));
        // Make takes several times as long to find out what has changed.
        if (hasNinja()) setUnlessChosen("CMAKE_GENERATOR", "Ninja");
        setUnlessChosen("CMAKE_BUILD_PARALLEL_LEVEL",
                        concat(std::max(1U, std::thread::hardware_concurrency())));

        const Home home = findHome();
        const std::string_view type = kind == BuildKind::NativeQuick ? "Release" : "MinSizeRel";
        std::vector<std::string> options{"-S",
                                         folder.string(),
                                         "-B",
                                         build_.string(),
                                         "--log-level=WARNING",
                                         "--no-warn-unused-cli",
                                         concat("-DCMAKE_BUILD_TYPE=", type),
                                         concat("-DCMAKE_CONFIGURATION_TYPES=", type),
                                         "-DSkiff_DIR=" + home.config.generic_string(),
                                         "-DSKIFF_PACKER=" + home.packer.generic_string()};
        if (kind == BuildKind::NativeQuick) {
            options.emplace_back("-DSKIFF_NATIVE_QUICK=ON");
        } else {
            const fs::path cache = userCacheFolder();
            options.insert(
                options.end(),
                {"--toolchain", (home.sources / "cmake/Emscripten.cmake").generic_string(),
                 concat("-DSKIFF_WEB_QUICK=", kind == BuildKind::WebQuick ? "ON" : "OFF"),
                 "-DSKIFF_PORTAL=" + chosen.portal, "-DSKIFF_RELAY=" + chosen.relay,
                 "-DSKIFF_ENGINE_CACHE=" + (cache.empty() ? cache : cache / "engine").generic_string()});
        }
        runCMake(std::move(options), "The build could not be configured.");
        choose(chosen.game);
    }

    std::string game() const { return settings_.stem().stem().string(); }
    fs::path site() const {
        return readSettings(readSettings(settings_)["siteSettings"].text())["site"].text();
    }

    /// The Node.js of this build, the development server, and its settings.
    std::vector<std::string> serverCommand() const {
        const Json start = readSettings(settings_)["start"];
        return {std::string(start[0].text()), std::string(start[1].text()), settings_.string()};
    }

    void make(std::string_view suffix) const {
        runCMake({"--build", build_.string(), "--target", concat(game(), suffix)}, "The web build failed.");
    }

private:
    /// skiff_add_game lists the settings file of each game.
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
            settings_ = settings;
        }
        if (matches != 1) fail("Choose one of the project's games with --game:", names);
    }

    fs::path build_;
    fs::path settings_;
};

} // namespace

void serveProject(const fs::path& folder, const BuildOptions& options) {
    const GameBuild build(folder, options, options.native ? BuildKind::NativeQuick : BuildKind::WebQuick);
    std::vector<std::string> command = build.serverCommand();
    if (!options.host.empty()) command.push_back("--host=" + options.host);
    if (options.port >= 0) command.push_back(concat("--port=", options.port));
    if (options.syncTest) command.emplace_back("--sync-test");
    command.insert(command.end(), {"--open", "--"});
    command.insert(command.end(), options.gameOptions.begin(), options.gameOptions.end());
    becomeProgram(std::move(command), "nodejs");
}

std::string packageProject(const fs::path& folder, const BuildOptions& options, bool singleFile) {
    const GameBuild build(folder, options, BuildKind::Web);
    const std::string name =
        options.portal.empty() ? build.game() : concat(build.game(), '-', options.portal);
    const std::string site = (folder / "dist" / name).lexically_normal().string();
    build.make(singleFile ? "_single" : "_site");
    if (singleFile) {
        writeFile(site + ".html", must(readFile(build.site().string() + ".html")));
        return concat("Made ", printable(site), ".html, which runs from a double click.\n");
    }
    std::vector<std::string> command{build.serverCommand()[0],
                                     (findHome().sources / "web/tools/package.js").string(),
                                     build.site().string(), site};
    if (!options.siteOnly) command.push_back(site + ".zip");
    if (!runProgram(std::move(command), "nodejs")) fail("The game could not be packaged.");
    const std::string uploadedTo = options.portal.empty() ? "itch.io" : options.portal;
    return concat("Made the site ", printable(site), "/ for any static host",
                  options.siteOnly ? "" : concat(", and ", printable(site), ".zip for ", uploadedTo), ".\n");
}

} // namespace skiff::tools
