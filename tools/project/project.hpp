#pragma once

#include "common/files.hpp"

namespace skiff::tools {

/// The Skiff that this program belongs to: an installed one, or a checkout and its build.
struct Home {
    /// Holds SkiffConfig.cmake.
    fs::path config;
    /// Holds cmake/, web/ and examples/starter/.
    fs::path sources;
    /// The program skiff-pack.
    fs::path packer;
};

Home findHome();

/// Writes the starter game into `folder`, and returns what to tell the user. With a `gitUrl` it gets Skiff
/// through FetchContent, and otherwise through find_package.
std::string newProject(const fs::path& folder, const std::string& gitUrl);

struct BuildOptions {
    /// The target's name; needed only in a project with several games.
    std::string game;
    std::string host;
    /// Negative for the server's own choice.
    int port = -1;
    /// Serves a window instead of a page, and gives the game this command line.
    bool native = false;
    std::vector<std::string> gameOptions;
    /// Packaging makes no zip, and so has none of itch.io's limits.
    bool siteOnly = false;
    /// Has every `Session` roll back in each tick, alone.
    bool syncTest = false;
    /// For a packaged site.
    std::string portal;
    std::string relay;
};

struct RelayOptions {
    /// Empty for the relay's own choices.
    std::string host;
    std::string port;
    std::string rooms;
    std::string perAddress;
};

/// Turns this program into a relay.
[[noreturn]] void startRelay(const RelayOptions& options);

/// Turns this program into the development server.
[[noreturn]] void serveProject(const fs::path& folder, const BuildOptions& options);

/// Builds for the web into `folder`/dist, and returns what to tell the user.
std::string packageProject(const fs::path& folder, const BuildOptions& options, bool singleFile);

} // namespace skiff::tools
