#pragma once

#include <skiff/app/config.hpp>
#include <skiff/platform/system.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace skiff::detail {

/// The command line that every native game has.
struct CommandLine {
    /// Set when the program should end at once, as after `--help` or a mistake.
    std::optional<int> exitStatus;

    std::vector<Parameter> parameters;
    std::optional<std::uint64_t> seed;
    std::optional<int> ticks;
    bool headless = false;
    bool monkey = false;
    /// Zero for the game's own size.
    Vec2i window;
    std::optional<Vec2i> position;
    float pixelRatio = 1;
    std::string screenshot;
    std::string record;
    std::string replay;
    std::string dataFolder;
    std::string assetFolder;
};

CommandLine readCommandLine(const Config& config, int argc, char** argv);

} // namespace skiff::detail
