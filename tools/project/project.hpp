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

struct WebOptions {
    /// The target's name; needed only in a project with several games.
    std::string game;
    std::string host;
    /// Negative for the server's own choice.
    int port = -1;
    /// Packaging makes no zip, and so has none of itch.io's limits.
    bool siteOnly = false;
};

/// Runs the development server until it is interrupted.
void serveProject(const fs::path& folder, const WebOptions& options);

/// Builds for the web into `folder`/dist, and returns what to tell the user.
std::string packageProject(const fs::path& folder, const WebOptions& options, bool singleFile);

} // namespace skiff::tools
