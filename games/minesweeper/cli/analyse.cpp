#include "minesweeper/cli/line_reader.hpp"
#include "minesweeper/cli/output.hpp"
#include "minesweeper/rules/solver/analyst.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iostream>

namespace mines::cli {
namespace {

using skiff::concat;

std::string cellsKnownAs(const Deducer& board, Known known) {
    std::string list;
    for (Spot spot = 0; spot < board.spots(); ++spot) {
        if (board.at(spot) == known) list += concat(list.empty() ? "" : ", ", toString(board.cellOf(spot)));
    }
    return list;
}

/// Twelve digits, or as many as it takes to keep a doubt from reading as a certainty.
std::string jsonNumber(double chance) {
    std::array<char, 32> text{};
    const int digits = chance < 1 - 1e-11 ? 12 : 17;
    return {text.data(),
            std::to_chars(text.begin(), text.end(), chance, std::chars_format::general, digits).ptr};
}

void printJson(const Analyst& analyst, std::optional<Vec2i> guess) {
    const Vec2i size = analyst.board().shape().size;
    std::string rows;
    for (int y = 0; y < size.y; ++y) {
        rows += y == 0 ? "[" : ", [";
        for (int x = 0; x < size.x; ++x)
            rows += concat(x == 0 ? "" : ", ", jsonNumber(analyst.mineChance({x, y})));
        rows += ']';
    }
    printLine(concat("{\"safe\": [", cellsKnownAs(analyst.board(), Known::Safe), "], \"mines\": [",
                     cellsKnownAs(analyst.board(), Known::Mine), "], \"guess\": ",
                     guess ? toString(*guess) : "null", ", \"probability\": [", rows, "]}"));
}

std::string labelFor(const Analyst& analyst, const Position& position, Vec2i cell) {
    if (position.cells[cell] >= 0) return concat(int{position.cells[cell]});
    const double chance = analyst.mineChance(cell);
    if (chance == 0 || chance == 1) return chance == 0 ? "safe" : "mine";
    return concat(std::clamp(std::lround(100 * chance), 1L, 99L), '%');
}

void printReadable(const Analyst& analyst, const Position& position, std::optional<Vec2i> guess) {
    for (int y = 0; y < position.cells.size().y; ++y) {
        std::string row;
        for (int x = 0; x < position.cells.size().x; ++x) {
            const std::string label = labelFor(analyst, position, {x, y});
            row += std::string(5 - label.size(), ' ') + label;
        }
        printLine(row);
    }
    const auto orNone = [](const std::string& list) { return list.empty() ? "none" : list; };
    printLine("Safe: " + orNone(cellsKnownAs(analyst.board(), Known::Safe)));
    printLine("Mines: " + orNone(cellsKnownAs(analyst.board(), Known::Mine)));
    if (guess) {
        const std::string safety = skiff::fixed(100 * (1 - analyst.mineChance(*guess)), 1);
        printLine(concat("Best guess: ", toString(*guess), ", ", safety, "% safe"));
    }
    printLine("");
}

Result<> answer(const Options& options, Analyst& analyst, const Position& position) {
    Deducer& board = analyst.board();
    board.load(position);
    position.cells.forEachCell([&](Vec2i cell) {
        if (options.trustFlags && position.cells[cell] == Position::flag)
            board.decide(board.spotOf(cell), Known::Mine);
    });
    if (!analyst.study().succeeded()) {
        if (analyst.verdict() == Verdict::TooLarge)
            return Error{"the position is too large to analyse exactly"};
        return Error{
            concat("impossible position: no layout fits the numbers and a mine count of ", position.mines)};
    }
    std::optional<Vec2i> guess;
    if (analyst.safeCells().empty() && analyst.guess().succeeded()) guess = analyst.bestGuess();
    if (options.json) {
        printJson(analyst, guess);
    } else {
        printReadable(analyst, position, guess);
    }
    std::cout.flush();
    return {};
}

} // namespace

int analyse(const Options& options) {
    const Result<skiff::InputFile> file = openInput(options.file);
    if (!file) return fail(options, file.error());
    const std::string name = options.file == "-" ? "standard input" : options.file;
    LineReader lines(file->get(), PositionReader::maxLine);
    PositionReader reader(name);
    Budget budget;
    Analyst analyst(budget, batchEffort);

    int exitCode = 0;
    bool anyPosition = false;
    for (auto line = lines.next(); line; line = reader.wantsLineAgain() ? line : lines.next()) {
        const Result<std::optional<Position>> read = reader.read(*line);
        if (!read) {
            exitCode = fail(options, read.error());
            if (line->size() > PositionReader::maxLine) return exitCode;
        } else if (const std::optional<Position>& position = *read) {
            anyPosition = true;
            const Result<> answered = answer(options, analyst, *position);
            if (!answered) exitCode = fail(options, {concat(reader.place(), ": ", answered.error().message)});
        }
    }
    if (const Result<> finished = reader.finish(); !finished) return fail(options, finished.error());
    return anyPosition || exitCode != 0 ? exitCode : fail(options, {name + ": holds no position"});
}

} // namespace mines::cli
