#include "app/native/command_line.hpp"

#include "core/report.hpp"

#include <skiff/core/strings.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace skiff::detail {
namespace {

std::int64_t wholeNumber(const std::string& option, std::string_view text, std::int64_t low,
                         std::int64_t high) {
    const std::optional<std::int64_t> number = parseInteger(text);
    if (number && *number >= low && *number <= high) return *number;
    throw CLI::ValidationError(option,
                               concat('"', text, "\" is not a whole number from ", low, " to ", high));
}

Vec2i windowSize(std::string_view text) {
    constexpr int longestSide = 8192;
    const std::vector<std::string_view> sides = split(text, 'x');
    if (sides.size() != 2)
        throw CLI::ValidationError("--window", "write it as WIDTHxHEIGHT, such as 390x844");
    return {static_cast<int>(wholeNumber("--window", sides[0], 1, longestSide)),
            static_cast<int>(wholeNumber("--window", sides[1], 1, longestSide))};
}

Vec2i windowPosition(std::string_view text) {
    constexpr int farthest = 100'000;
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2) throw CLI::ValidationError("--window-at", "write it as X,Y, such as 100,50");
    return {static_cast<int>(wholeNumber("--window-at", parts[0], -farthest, farthest)),
            static_cast<int>(wholeNumber("--window-at", parts[1], -farthest, farthest))};
}

void describe(CLI::App& app, CommandLine& line) {
    const auto option = [&app](const char* name, const char* type, const char* help,
                               const Function<void(const std::string&)>& take) {
        return app.add_option_function<std::string>(name, take, help)->type_name(type);
    };
    const auto path = [&app](const char* name, const char* type, std::string& value, const char* help) {
        return app.add_option(name, value, help)->type_name(type);
    };
    auto* seed = option("--seed", "N", "Seed the random generator", [&line](const std::string& text) {
        line.seed = static_cast<std::uint64_t>(wholeNumber("--seed", text, INT64_MIN, INT64_MAX));
    });
    option("--window", "WxH", "The window's size in points",
           [&line](const std::string& text) { line.window = windowSize(text); });
    option("--window-at", "X,Y", "The window's place on the desktop",
           [&line](const std::string& text) { line.position = windowPosition(text); });
    path("--data-dir", "DIR", line.dataFolder, "Keep saves here, not in your data folder");
    path("--assets", "DIR", line.assetFolder, "Read assets from here");
    path("--record", "FILE", line.record, "Write a recording of the run when it ends");
    auto* replay =
        path("--replay", "FILE", line.replay, "Play a recording, and check that it goes the same way");
    auto* headless = app.add_flag("--headless", line.headless,
                                  "Run at full speed, with no window, sound, saves or network");
    auto* ticks = option("--ticks", "N", "End after this many ticks, of which a second has 60",
                         [&line](const std::string& text) {
                             line.ticks = static_cast<int>(wholeNumber("--ticks", text, 1, 1'000'000'000));
                         });
    auto* monkey = app.add_flag("--monkey", line.monkey, "Play random input, resizes and changes of focus");
    path("--screenshot", "FILE", line.screenshot, "Save the last frame as a PNG")->needs(headless);
    option("--pixel-ratio", "N", "Device pixels to a point", [&line](const std::string& text) {
        line.pixelRatio = static_cast<float>(wholeNumber("--pixel-ratio", text, 1, 4));
    })->needs(headless);
    monkey->needs(headless, ticks);
    replay->excludes(seed, monkey);
}

} // namespace

CommandLine readCommandLine(const Config& config, int argc, char** argv) {
    CommandLine line;
    CLI::App app(config.title);
    app.set_version_flag("--version", config.version);
    for (const std::string& name : config.parameters) {
        const auto take = [&line, name](const std::string& value) {
            line.parameters.push_back({name, value});
        };
        app.add_option_function<std::string>(concat(name, ",--", name), take,
                                             concat("As ?", name, "= on the web"));
    }
    describe(app, line);
    try {
        app.parse(argc, argv);
        if (line.headless && !line.ticks && line.replay.empty()) {
            throw CLI::ValidationError("--headless", "say when to end, with --ticks or --replay");
        }
    } catch (const CLI::Success& done) {
        line.exitStatus = app.exit(done);
    } catch (const CLI::ParseError& mistake) {
        printError(concat(mistake.what(), " (--help lists the options)"));
        line.exitStatus = 2;
    }
    return line;
}

} // namespace skiff::detail
