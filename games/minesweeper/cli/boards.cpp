#include "minesweeper/cli/output.hpp"
#include "minesweeper/rules/board_formats.hpp"
#include "minesweeper/rules/solver/generator.hpp"
#include "minesweeper/rules/solver/player.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/core/strings.hpp>

#include <cmath>
#include <ctime>

namespace mines::cli {
namespace {

using skiff::concat;
using skiff::fixed;

/// A few seconds of searching for each no-guess board.
constexpr std::int64_t generatorSteps = 300'000'000;

Result<Shape> playableShape(const Options& options) {
    Result<Shape> shape = parseShape(options.shape);
    if (!shape) return shape;
    if (const Result<> playable = checkPlayable(*shape); !playable) return playable.error();
    return shape;
}

/// Each board has its own generator, so that it depends only on the seed and its place in the run.
skiff::Random randomFor(const Options& options, std::int64_t board) {
    return skiff::Random(skiff::Hasher().add(options.seed, board).value());
}

std::string rowsOf(const Layout& layout, std::string_view separator) {
    const Vec2i size = layout.shape().size;
    std::string rows;
    for (int y = 0; y < size.y; ++y) {
        if (y > 0) rows += separator;
        for (int x = 0; x < size.x; ++x) rows += layout.mineAt({x, y}) ? '*' : '.';
    }
    return rows;
}

void printBoard(const Options& options, const Board& board) {
    const int clicks = threeBv(board.layout);
    if (options.json) {
        printLine(concat("{\"start\": ", toString(board.start), ", \"rows\": [\"",
                         rowsOf(board.layout, "\", \""), "\"], \"3bv\": ", clicks, '}'));
    } else {
        printLine(concat(toString(board.layout.shape()), ", start at ", toString(board.start), ", 3BV ",
                         clicks, '\n', rowsOf(board.layout, "\n"), '\n'));
    }
}

/// Wilson's 95% interval for a rate.
std::pair<double, double> confidenceInterval(double wins, double games) {
    constexpr double z = 1.959964;
    const double middle = (wins + z * z / 2) / (games + z * z);
    const double half = z * std::sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z);
    return {middle - half, middle + half};
}

void printRate(const Options& options, Shape shape, std::int64_t wins, double seconds) {
    const auto games = static_cast<double>(options.games);
    const auto [low, high] = confidenceInterval(static_cast<double>(wins), games);
    if (options.json) {
        printLine(concat("{\"games\": ", options.games, ", \"wins\": ", wins, ", \"interval\": [",
                         fixed(low, 5), ", ", fixed(high, 5), "]}"));
    } else {
        printLine(concat(toString(shape), ": won ", wins, " of ", options.games, " games, ",
                         fixed(100 * static_cast<double>(wins) / games, 2), "% (95% interval ",
                         fixed(100 * low, 2), "% to ", fixed(100 * high, 2), "%), ",
                         fixed(1000 * seconds / games, 2), " ms a game"));
    }
}

} // namespace

int generate(const Options& options) {
    const Result<Shape> shape = playableShape(options);
    if (!shape) return fail(options, shape.error());
    Budget budget;
    Generator generator(budget);
    Progress progress(options, options.count, "boards");
    for (std::int64_t index = 0; index < options.count; ++index) {
        skiff::Random random = randomFor(options, index);
        const Vec2i start = shape->cellAt(random.below(shape->cells()));
        const bool made =
            !options.noGuess || generator.generate(*shape, start, random, generatorSteps).finish();
        progress.clear();
        if (!made) {
            return fail(options, {concat("found no no-guess board of ", toString(*shape),
                                         ": the mines are too dense. Use fewer, or leave out --no-guess")});
        }
        const Clearing clearing(*shape, start, FirstClick::Opening);
        printBoard(options,
                   {options.noGuess ? generator.layout() : scatterMines(*shape, clearing, random), start});
        progress.update(index + 1);
    }
    return 0;
}

int play(const Options& options) {
    const Result<Shape> shape = playableShape(options);
    if (!shape) return fail(options, shape.error());
    const Vec2i start = Player::firstMove(*shape, options.first);
    const Clearing clearing(*shape, start, options.first);
    Player player;
    Progress progress(options, options.games, "games");
    const std::clock_t began = std::clock();
    std::int64_t wins = 0;
    for (std::int64_t index = 0; index < options.games; ++index) {
        skiff::Random random = randomFor(options, index);
        if (player.play({scatterMines(*shape, clearing, random), start})) ++wins;
        progress.update(index + 1);
    }
    progress.clear();
    printRate(options, *shape, wins, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    return 0;
}

int info(const Options& options) {
    const Result<skiff::InputFile> file = openInput(options.file);
    if (!file) return fail(options, file.error());
    // More than the format can hold, so that a longer file is seen to be too long.
    std::string bytes(std::size_t{1} << 18, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file->get()));
    const Result<Layout> layout = readMbf(bytes, options.file);
    if (!layout) return fail(options, layout.error());

    const Shape shape = layout->shape();
    if (options.json) {
        printLine(concat("{\"width\": ", shape.size.x, ", \"height\": ", shape.size.y,
                         ", \"mines\": ", shape.mines, ", \"3bv\": ", threeBv(*layout), '}'));
    } else {
        printLine(
            concat(shape.size.x, 'x', shape.size.y, ", ", shape.mines, " mines, 3BV ", threeBv(*layout)));
    }
    return 0;
}

} // namespace mines::cli
