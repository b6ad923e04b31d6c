#include "describe/inspect.hpp"
#include "describe/render.hpp"
#include "pack/command.hpp"
#include "project/project.hpp"
#include "project/windows_package.hpp"

#include <CLI/CLI.hpp>

#include <iostream>
#include <memory>

namespace skiff::tools {
namespace {

/// What the commands were given. Only one of them runs.
struct Arguments {
    std::string path = ".";
    std::string output;
    std::string git;
    bool json = false;
    bool singleFile = false;
    bool windows = false;
    BuildOptions build;
    RelayOptions relay;
    RenderOptions render;
};

void defineProjectCommands(CLI::App& app, const std::shared_ptr<Arguments>& given) {
    CLI::App* create = app.add_subcommand("new", "Write a small working game to start from");
    create->add_option("folder", given->path, "A new or empty folder")->required();
    create->add_option("--git", given->git, "Get Skiff from this git URL instead of the installed package");
    create->callback([given] { std::cout << newProject(given->path, given->git); });

    CLI::App* serve = app.add_subcommand("serve", "Play a game, and carry on playing it after every change");
    CLI::Option* native =
        serve->add_flag("--native", given->build.native, "Play in a window instead of a browser");
    serve->add_option("--port", given->build.port, "The port to listen on")
        ->check(CLI::Range(0, 65535))
        ->excludes(native);
    serve->add_option("--host", given->build.host, "The address to listen on [loopback]")->excludes(native);
    serve->add_flag("--sync-test", given->build.syncTest,
                    "Roll every match back in each tick, to catch impure rules");
    serve->callback([given] { serveProject(given->path, given->build); });

    CLI::App* package = app.add_subcommand("package", "Build a game's site and a zip of it, in dist/");
    CLI::Option* singleFile = package->add_flag("--single-file", given->singleFile,
                                                "Make one HTML file that needs no server instead");
    CLI::Option* siteOnly =
        package->add_flag("--site-only", given->build.siteOnly, "Make no zip, and so skip itch.io's limits");
    CLI::Option* portal =
        package->add_option("--portal", given->build.portal, "Make the site for a game portal")
            ->check(CLI::IsMember({"poki", "crazygames"}));
    CLI::Option* relay =
        package->add_option("--relay", given->build.relay, "The relay's address, as wss://...");
    package->add_flag("--windows", given->windows, "Make a zip with a program for Windows instead")
        ->excludes(singleFile, siteOnly, portal, relay);
    package->callback([given] {
        std::cout << (given->windows ? packageForWindows(given->path, given->build.game)
                                     : packageProject(given->path, given->build, given->singleFile));
    });

    for (CLI::App* command : {serve, package}) {
        command->add_option("folder", given->path, "The game's folder [.]");
        command->add_option("--game", given->build.game, "Which game, if the project has several");
    }
    serve
        ->add_option("options", given->build.gameOptions,
                     "After the folder and --, the game's own command line")
        ->needs(native);
}

void defineRelay(CLI::App& app, const std::shared_ptr<Arguments>& given) {
    CLI::App* relay = app.add_subcommand("relay", "Pass packets between the players of matches");
    relay->add_option("--host", given->relay.host, "The address to listen on [loopback]");
    relay->add_option("--port", given->relay.port, "The port to listen on [8090]");
    relay->add_option("--rooms", given->relay.rooms, "The most rooms at once [1000]");
    relay->add_option("--per-address", given->relay.perAddress, "The most connections from one address [64]");
    relay->callback([given] { startRelay(given->relay); });
}

void defineFileCommands(CLI::App& app, const std::shared_ptr<Arguments>& given) {
    CLI::App* inspect =
        app.add_subcommand("inspect", "Describe a map, tileset, sprite, atlas or bitmap font");
    inspect->add_option("file", given->path, "The file")->required();
    inspect->add_flag("--json", given->json, "Print one JSON object");
    inspect->callback([given] {
        const Json description = inspectFile(given->path, given->render.level);
        std::cout << (given->json ? description.toText() + '\n' : summaryOf(description));
    });

    CLI::App* render =
        app.add_subcommand("render", "Draw a map, tileset, sprite, atlas or bitmap font to a PNG");
    render->add_option("file", given->path, "The file")->required();
    render->add_option("output", given->output, "The PNG to write")->required();
    render->add_flag("--tiles-only", given->render.tilesOnly, "Leave out a map's object and image layers");
    render->add_option("--frame", given->render.frame, "Which frame of a sprite or an atlas, from 0");
    for (CLI::App* command : {inspect, render})
        command->add_option("--level", given->render.level, "Which level of an LDtk project [the first]");
    render->callback(
        [given] { writeFile(given->output, encodePng(renderFile(given->path, given->render), 3)); });
}

void defineCommands(CLI::App& app) {
    const auto given = std::make_shared<Arguments>();
    app.set_version_flag("--version", SKIFF_VERSION);
    app.require_subcommand(1);
    app.failure_message(CLI::FailureMessage::help);
    defineProjectCommands(app, given);
    defineRelay(app, given);
    definePack(*app.add_subcommand("pack", "Build assets: atlases, bitmap fonts, pictures, sounds and maps"));
    defineFileCommands(app, given);
}

} // namespace
} // namespace skiff::tools

int main(int argc, char** argv) {
    return skiff::tools::runCommandLine(argc, argv, "Tools for making games with Skiff.",
                                        skiff::tools::defineCommands);
}
