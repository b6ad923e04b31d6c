#include "minesweeper/scenes/sharing.hpp"

#include "minesweeper/rules/board_formats.hpp"

namespace mines {

std::optional<Board> boardFromLink(kit::Screen& screen, std::string_view link) {
    const std::string inLink = skiff::System::parameterIn(skiff::trimmed(link), "board");
    Result<Board> board = readBoardCode(inLink.empty() ? link : inLink);
    if (board) return std::move(*board);
    const bool meant = !inLink.empty() || link.find_first_of(" /") == std::string_view::npos;
    screen.showProblem("mines.badLink",
                       meant ? screen.causeOf(board.error(), "mines.noBoard") : screen.tr("mines.noBoard"),
                       board.error().message);
    return std::nullopt;
}

std::optional<Board> boardFromFile(kit::Screen& screen, const Result<skiff::File>& file) {
    const auto fail = [&](const Error& error) {
        screen.showProblem("mines.badFile", screen.causeOf(error, "mines.noBoard"),
                           skiff::printable(error.message));
        return std::nullopt;
    };
    if (!file) return fail(file.error());
    const Result<Layout> layout = readMbf(file->bytes, file->name);
    if (!layout) return fail(layout.error());
    if (const Result<> playable = checkPlayable(layout->shape()); !playable) return fail(playable.error());
    return Board{*layout, naturalStart(*layout).value_or(Vec2i{})};
}

void showShareSheet(kit::Screen& screen, const Board& board, const skiff::Function<void()>& markAssisted) {
    screen.showSheet("kit.share", [board, markAssisted](kit::Screen& sheet, skiff::Panel body, skiff::Panel) {
        body.label(sheet.tr("mines.shareNote"), {.look = skiff::Look::Quiet});
        if (markAssisted)
            body.label(sheet.tr("mines.shareAssists"), {.icon = sheet.icon("warning"), .textSize = 15});
        const auto copyLink = [&sheet, markAssisted, code = writeBoardCode(board)] {
            if (markAssisted) markAssisted();
            sheet.copy(sheet.system().link({{"game", "minesweeper"}, {"board", code}}));
        };
        sheet.button(body, "link", "mines.copyLink", copyLink, skiff::Look::Primary);
        const Shape shape = board.layout.shape();
        const std::string name =
            skiff::concat("mines-", shape.size.x, 'x', shape.size.y, '-', shape.mines, ".mbf");
        sheet.button(body, "export", "mines.saveFile",
                     [&sheet, markAssisted, name, bytes = writeMbf(board.layout)] {
                         if (markAssisted) markAssisted();
                         sheet.system().saveFile(name, bytes);
                     });
    });
}

} // namespace mines
