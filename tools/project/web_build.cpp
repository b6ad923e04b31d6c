#include "common/process.hpp"
#include "project/project.hpp"

#include <skiff/formats/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <thread>

namespace skiff::tools {
namespace {

void runCMake(std::vector<std::string> arguments, std::string_view failure) {
    arguments.insert(arguments.begin(), "cmake");
    if (!runProgram(std::move(arguments), "cmake")) fail(failure);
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
        const fs::path packer = fs::read_symlink("/proc/self/exe").replace_filename("skiff-pack");
        runCMake({"-S", folder, "-B", build_, "--log-level=WARNING", "--no-warn-unused-cli", "--toolchain",
                  home.sources / "cmake/Emscripten.cmake", "-DCMAKE_BUILD_TYPE=MinSizeRel",
                  concat("-DSKIFF_WEB_QUICK=", quick ? "ON" : "OFF"), "-DSkiff_DIR=" + home.config.string(),
                  "-DSKIFF_PACKER=" + packer.string()},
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
        setenv("CMAKE_BUILD_PARALLEL_LEVEL",
               concat(std::max(1U, std::thread::hardware_concurrency())).c_str(), 0);
        runCMake({"--build", build_, "--target", concat(game_, suffix)}, "The web build failed.");
    }

private:
    /// skiff_add_game lists the settings file of each site.
    void choose(const std::string& wanted) {
        const auto list = readFile(build_ / "skiff-games.txt");
        if (!list) fail("The project does not call skiff_add_game.");
        std::string names;
        int matches = 0;
        for (const fs::path settings : split(trimmed(*list), '\n')) {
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
    if (!options.host.empty()) setenv("SKIFF_HOST", options.host.c_str(), 1);
    if (options.port >= 0) setenv("SKIFF_PORT", concat(options.port).c_str(), 1);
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
