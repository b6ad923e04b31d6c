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

constexpr std::size_t mostAtOnce = std::size_t{32} << 20;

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
    if (!analyst.study().finish()) {
        if (analyst.verdict() == Verdict::TooLarge)
            return Error{"the position is too large to analyse exactly"};
        return Error{
            concat("impossible position: no layout fits the numbers and a mine count of ", position.mines)};
    }
    std::optional<Vec2i> guess;
    if (analyst.safeCells().empty() && analyst.guess().finish()) guess = analyst.bestGuess();
    if (options.json) {
        printJson(analyst, guess);
    } else {
        printReadable(analyst, position, guess);
    }
    std::cout.flush();
    return {};
}

/// The bytes up to the next line feed, so that a caller on a pipe is answered at once. After a byte order
/// mark of UTF-16 no single byte ends a line, so all the rest. Empty at the end.
std::string nextBytes(std::FILE* file) {
    std::string bytes;
    for (int byte = 0; bytes.size() <= mostAtOnce && (byte = std::getc(file)) != EOF;) {
        bytes += static_cast<char>(byte);
        if (byte == '\n' && bytes[0] != '\xff' && bytes[0] != '\xfe') break;
    }
    return bytes;
}

} // namespace

int analyse(const Options& options) {
    const Result<skiff::InputFile> file = openInput(options.file);
    if (!file) return fail(options, file.error());
    const std::string name = options.file == "-" ? "standard input" : options.file;
    PositionReader reader(name);
    Budget budget;
    Analyst analyst(budget, batchEffort);

    int exitCode = 0;
    bool anyPosition = false;
    const auto readLine = [&](std::string_view line) {
        const Result<std::optional<Position>> read = reader.read(line);
        if (!read) {
            exitCode = fail(options, read.error());
        } else if (const std::optional<Position>& position = *read) {
            anyPosition = true;
            const Result<> answered = answer(options, analyst, *position);
            if (!answered) exitCode = fail(options, {concat(reader.place(), ": ", answered.error().message)});
        }
    };
    for (std::string bytes; !(bytes = nextBytes(file->get())).empty();) {
        if (bytes.size() > mostAtOnce)
            return fail(options, {name + ": over 32 MB with no line feed, or of UTF-16"});
        // A byte that is not valid is no cell either, and the reader says where it is.
        std::string text = skiff::decodeTextFile(bytes, name).text;
        if (text.ends_with('\n')) text.pop_back();
        for (const std::string_view line : skiff::split(text, '\n')) {
            readLine(line);
            if (reader.wantsLineAgain()) readLine(line);
            if (line.size() > PositionReader::maxLine) return exitCode;
        }
    }
    if (const Result<> finished = reader.finish(); !finished) return fail(options, finished.error());
    return anyPosition || exitCode != 0 ? exitCode : fail(options, {name + ": holds no position"});
}

} // namespace mines::cli
