#include "platformer/cli/files.hpp"
#include "platformer/cli/route.hpp"
#include "platformer/rules/simulation.hpp"

#include <skiff/core/strings.hpp>

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

using namespace platformer;

int fail(const skiff::Error& error) {
    std::cerr << skiff::printable(error.message) << '\n';
    return 1;
}

int play(const Level& level, const skiff::Result<Moves>& moves, std::ostream& out) {
    if (!moves) return fail(moves.error());
    Simulation game(level);
    for (const Buttons buttons : *moves) game.step(buttons);
    out << (game.finished() ? "reached the goal in " : "did not reach the goal in ")
        << skiff::fixed(skiff::ticks(game.tick()).count(), 2) << " s, with " << game.coins() << " of "
        << level.coinCount << " coins and " << game.deaths() << " deaths\n";
    return game.finished() ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Checks that a platformer map can be finished.", "skiff-platformer");
    app.require_subcommand(1);
    std::string map;
    std::string run;
    RouteOptions options;

    CLI::App* route = app.add_subcommand("route", "Search for a run that reaches the goal, and print it");
    route->add_flag("--coins", options.coins, "Take every coin on the way");
    route->add_option("--effort", options.effort, "How many moments to look at before giving up")
        ->capture_default_str()
        ->check(CLI::Range(1, 1'000'000));
    CLI::App* verify =
        app.add_subcommand("verify", "Play a run; the exit status is 0 only if it reaches the goal");
    for (CLI::App* command : {route, verify}) command->add_option("map", map, "A Tiled map")->required();
    verify->add_option("run", run, "A file that route printed")->required();
    CLI11_PARSE(app, argc, argv);

    const skiff::Result<Level> level = loadLevel(map);
    if (!level) return fail(level.error());
    if (verify->parsed()) return play(*level, loadMoves(run), std::cout);
    const skiff::Result<Moves> moves = findRoute(*level, options);
    if (moves) std::cout << writeMoves(*moves);
    return play(*level, moves, std::cerr);
}
