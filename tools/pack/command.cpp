#include "pack/command.hpp"

#include "pack/icon.hpp"
#include "pack/pack.hpp"

#include <skiff/core/strings.hpp>

#include <CLI/CLI.hpp>

#include <iostream>
#include <memory>

namespace skiff::tools {

void definePack(CLI::App& command) {
    const auto options = std::make_shared<PackOptions>();
    command.add_option("folders", options->sources,
                       "Folders of source assets, each as FOLDER or FOLDER=PREFIX");
    command.add_option("-o,--output", options->output, "The folder to fill")->required();
    command.add_flag("--web", options->web, "Store map layers uncompressed, as a web build needs them");
    command.add_flag("--packed-only", options->packedOnly,
                     "Store maps, atlases, fonts and shaders as a web build with PACKED_ONLY needs them");
    command.add_option("--state", options->state, "Where to note what is built [OUTPUT/.skiff-pack.json]");
    command.add_option("--scaled-list", options->scaledList,
                       "Write C++ that lists the files with @2x and @4x");
    const auto icon = std::make_shared<std::string>();
    command.add_option("--windows-icon", *icon, "Only turn this SVG or PNG into the .ico file OUTPUT");
    command.callback([options, icon] {
        if (!icon->empty()) return writeFile(options->output, windowsIconOf(*icon));
        for (const std::string& name : pack(*options)) std::cout << "Packed " << printable(name) << '\n';
    });
}

int runCommandLine(int argc, char** argv, const char* description, void (*define)(CLI::App&)) {
    try {
        CLI::App app(description);
        define(app);
        CLI11_PARSE(app, argc, argv);
        return 0;
    } catch (const std::exception& failure) {
        for (const std::string_view line : split(trimmed(failure.what()), '\n')) {
            std::cerr << printable(line) << '\n';
        }
        return 1;
    }
}

} // namespace skiff::tools
