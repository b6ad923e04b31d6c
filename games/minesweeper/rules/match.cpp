#include "minesweeper/rules/match.hpp"

#include "minesweeper/rules/board_formats.hpp"

#include <skiff/core/time.hpp>

#include <algorithm>

namespace mines {
namespace {

using skiff::Json;

constexpr std::size_t maxSavedText = 4'000'000;
constexpr int maxCount = 1'000'000'000;

std::string encodeMoves(std::span<const Move> moves) {
    skiff::ByteWriter out;
    for (const Move move : moves) {
        out.byte(move.kind);
        out.byte(static_cast<std::uint8_t>(move.cell.x));
        out.byte(static_cast<std::uint8_t>(move.cell.y));
    }
    return skiff::encodeBase64(out.bytes());
}

bool replayMoves(std::string_view text, Minefield& game) {
    const auto bytes = text.size() <= maxSavedText ? skiff::decodeBase64(text) : std::nullopt;
    if (!bytes) return false;
    for (skiff::ByteReader in(*bytes); !in.rest().empty();) {
        const std::uint8_t kind = in.byte();
        const Vec2i cell{in.byte(), in.byte()};
        if (in.failed() || kind > Move::FlagOrQuestion) return false;
        const std::size_t before = game.moves().size();
        game.play({static_cast<Move::Kind>(kind), cell});
        if (game.moves().size() == before) return false;
    }
    return true;
}

} // namespace

Match Match::blank(Preset preset, Shape shape, bool noGuess) {
    return {.preset = preset, .game = Minefield(shape, preset == Preset::Classic), .noGuess = noGuess};
}

Match Match::on(Preset preset, const Board& board) {
    Match match = blank(preset, board.layout.shape(), false);
    match.game.lay(board.layout);
    match.start = board.start;
    return match;
}

std::span<const Change> Match::click(Move move) {
    if (game.status() == Status::Playing && game.contains(move.cell)) ++clicks;
    return game.play(move);
}

bool Match::underWay() const {
    return game.status() == Status::Playing && game.cellsOpen() > 0;
}

Score scoreOf(const Match& match) {
    const double seconds = skiff::ticks(std::max(match.ticks, 1)).count();
    const int needed = threeBv(match.game.layout());
    return {seconds, needed, needed / seconds, static_cast<double>(needed) / std::max(match.clicks, 1)};
}

Json toJson(const Match& match) {
    Json saved;
    saved.set("preset", static_cast<int>(match.preset)).set("shape", toString(match.game.shape()));
    saved.set("noGuess", match.noGuess).set("assisted", match.assisted).set("recorded", match.recorded);
    saved.set("day", match.day).set("ticks", match.ticks).set("clicks", match.clicks);
    if (match.game.laid()) saved.set("board", writeBoardCode(match.board()));
    saved.set("moves", encodeMoves(match.game.moves()));
    return saved;
}

Result<Match> matchFromJson(const Json& saved) {
    const auto damaged = [](const char* part) {
        return Error{std::string("the saved game has a damaged ") + part};
    };
    const int number = saved["preset"].integer(-1);
    if (number < 0 || number > static_cast<int>(Preset::Shared)) return damaged("preset");
    const auto preset = static_cast<Preset>(number);
    const Result<Shape> shape = parseShape(saved["shape"].text());
    if (!shape || !checkPlayable(*shape)) return damaged("size");

    Match match = Match::blank(preset, *shape, false);
    if (saved.has("board")) {
        const Result<Board> board = readBoardCode(saved["board"].text());
        if (!board || board->layout.shape() != *shape) return damaged("board");
        match = Match::on(preset, *board);
    }
    if (!replayMoves(saved["moves"].text("?"), match.game)) return damaged("list of moves");
    match.noGuess = saved["noGuess"].boolean();
    match.assisted = saved["assisted"].boolean();
    match.recorded = saved["recorded"].boolean();
    match.day = saved["day"].integer();
    match.ticks = std::clamp(saved["ticks"].integer(), 0, maxCount);
    match.clicks = std::clamp(saved["clicks"].integer(), 0, maxCount);
    return match;
}

} // namespace mines
