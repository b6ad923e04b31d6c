#include "sokoban/scenes/picker.hpp"

#include "sokoban/scenes/board/backdrop.hpp"
#include "sokoban/scenes/editor.hpp"
#include "sokoban/scenes/heading.hpp"
#include "sokoban/scenes/library/exchange.hpp"
#include "sokoban/scenes/library/progress.hpp"
#include "sokoban/scenes/problems.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace sokoban {
namespace {

using skiff::concat;
using skiff::Look;
using skiff::Panel;

/// About a millisecond's reading.
constexpr std::size_t charactersPerTick = 16'384;
constexpr std::size_t mostProblemsShown = 20;

/// Where it can, a pack of twelve fills whole rows and needs no scrolling.
Vec2 cardSize(Vec2 room) {
    if (room.x >= 600) return room.y >= 600 ? Vec2{176, 164} : Vec2{120, 104};
    return room.x >= 360 ? Vec2{104, 136} : Vec2{88, 104};
}

} // namespace

void Picker::create() {
    addBackdrop(*this, 0, Lamps::Off);
    system().fileOpened.on(*this, [this](const skiff::Result<skiff::File>& file) {
        if (inFront()) import(file);
    });
    system().pasted.on(*this, [this](const std::string& text) {
        if (inFront()) openPasted(*this, text);
    });
    removeStrayParts(saves());
    open(Bookmark::read(saves()).pack);
    if (file_) import(*file_);
    if (!path_.empty()) system().watchFile(path_);
}

void Picker::open(const std::string& id) {
    const Library library(*this);
    shelf_ = library.shelf();
    shown_ = 0;
    for (std::size_t i = 0; i < shelf_.size(); ++i) shown_ = shelf_[i].id == id ? i : shown_;
    stopWork();
    list_.destroy();
    grid_.reset();
    const PackSummary& summary = shelf_[shown_];
    if (SharedPack pack = library.openIfQuick(summary.id)) {
        grid_.emplace(*this, std::move(pack));
    } else {
        stored_.emplace(summary.id);
        fileName_ = summary.title + ".sok";
    }
    rebuild();
}

void Picker::import(const skiff::Result<skiff::File>& file) {
    if (!file) return refuse(file.error());
    stopWork();
    // What is read now is what is stored, so a pack that was accepted opens again.
    importing_ = file->bytes.size() > maxFileBytes ? skiff::DecodedText{file->bytes}
                                                   : skiff::decodeTextFile(file->bytes, file->name);
    importing_.text += '\n';
    fileName_ = file->name;
    rebuild();
}

void Picker::stopWork() {
    fileName_.reset();
    stored_.reset();
    importing_ = {};
    reader_.reset();
    writer_.reset();
}

void Picker::startReading() {
    reader_.emplace(asFileBytes(stored_ ? stored_->text() : importing_.text), *fileName_);
    fileName_.reset();
    stored_.reset();
}

void Picker::finishReading() {
    auto collection = reader_->finish();
    reader_.reset();
    const bool imports = !importing_.text.empty();
    if (collection && imports) {
        imported_ = std::move(*collection);
        writer_.emplace(std::move(importing_.text));
        return;
    }
    rebuild();
    if (!collection) {
        const std::string warning = importing_.warning;
        if (imports) open(std::string(shelf_[shown_].id));
        const std::string& cause = collection.error().message;
        return refuse({cause.find(warning) == std::string::npos ? concat(cause, " (", warning, ')') : cause});
    }
    collection->title = shelf_[shown_].title;
    grid_.emplace(*this, Library(*this).adopt(shelf_[shown_].id, std::move(*collection)));
}

void Picker::finishImport() {
    const std::string warning = importing_.warning;
    const SharedPack pack = Library(*this).keep(*writer_, std::move(imported_));
    if (std::ranges::count(shelf_, pack->id, &PackSummary::id) == 0) Bookmark::write(saves(), {pack});
    open(pack->id);
    focusGrid_ = true;
    const std::string news =
        tr("sokoban.imported", {{"count", static_cast<int>(pack->collection.puzzles.size())}});
    const std::vector<BadLevel>& bad = pack->collection.badLevels;
    if (bad.empty() && warning.empty()) return toast(news, "check");
    std::string words = news;
    std::string details = warning;
    for (const BadLevel& level : std::span(bad).first(std::min(bad.size(), mostProblemsShown))) {
        words += concat('\n', tr("sokoban.level", {{"number", level.number}}), ": ",
                        explainProblem(*this, {level.message}));
        details += concat(details.empty() ? "" : "\n", skiff::printable(level.message));
    }
    if (bad.size() > mostProblemsShown)
        words +=
            '\n' + tr("sokoban.moreProblems", {{"number", static_cast<int>(bad.size() - mostProblemsShown)}});
    report(bad.empty() ? "sokoban.lettersLost" : "sokoban.someSkipped", std::move(words), std::move(details));
}

void Picker::update() {
    if (fileName_ && (!stored_ || stored_->step(saves()))) startReading();
    if (reader_ && reader_->step(charactersPerTick)) finishReading();
    if (writer_ && writer_->step(saves())) return finishImport();
    if (reader_) {
        reading_.setText(tr("sokoban.reading", {{"number", reader_->boardCount()}}));
    } else if (pack() && grid_->prepareMore()) {
        refreshTally();
        list_.setCount(grid_->count());
    }
    if (input().pressed(skiff::Pad::LeftShoulder)) turn(-1);
    if (input().pressed(skiff::Pad::RightShoulder)) turn(1);
}

void Picker::turn(int by) {
    const auto count = static_cast<int>(shelf_.size());
    open(std::string(shelf_[static_cast<std::size_t>((static_cast<int>(shown_) + by + count) % count)].id));
}

void Picker::build() {
    const Panel top = topBar();
    addHeading(*this, top, tr("kit.levels"), {});
    const auto tool = [&](const char* picture, const char* key, skiff::Function<void()> action) {
        return size().x >= 600 ? button(top, picture, key, std::move(action))
                               : iconButton(top, picture, key, std::move(action));
    };
    tool("import", "kit.import", [this] { showImport(); });
    tool("edit", "sokoban.editor", [this] { go<Editor>(); });

    const float width = std::min(ui().freeArea().width, 920.0F);
    const Panel page =
        ui().column({.padding = 8, .grow = true}).column({.grow = true, .size = {width - 16, 0}});
    buildPackRow(page);
    if (!pack()) {
        reading_ = page.label("", {.look = Look::Quiet, .grow = true, .align = skiff::Align::Center});
        return;
    }

    list_ = page.list(tr("kit.levels"), grid_->items(cardSize({width, size().y})));
    list_.setTag("levels");
    refreshTally();
    const Bookmark bookmark = Bookmark::read(saves());
    if (bookmark.pack == grid_->pack()->id)
        list_.setCursor(std::min(static_cast<int>(bookmark.index), grid_->count() - 1));
    if (std::exchange(focusGrid_, false)) list_.focus();
}

void Picker::buildPackRow(Panel in) {
    const Panel row = in.row();
    iconButton(row, "back", "sokoban.previousPack", [this] { turn(-1); });
    const std::string& title = shelf_[shown_].title;
    const Panel card = row.card(concat(tr("sokoban.packs"), ": ", title), [this] { showPacks(); },
                                {.padding = 8, .gap = 4, .grow = true});
    card.setTag("sokoban.packs");
    addHeading(*this, card, title, {});
    const Panel tally = card.row();
    solved_ = tally.label("", {.icon = icon("check"), .textSize = 14});
    bar_ = tally.progress(tr("sokoban.progress"), 0, {.hideText = true, .grow = true, .size = {24, 0}});
    stars_ = tally.label("", {.icon = icon("star"), .textSize = 14});
    stars_.setName(tr("sokoban.starsLabel"));
    iconButton(row, "next", "sokoban.nextPack", [this] { turn(1); });
}

void Picker::refreshTally() const {
    solved_.setText(concat(grid_->solved(), '/', grid_->count()));
    stars_.setText(concat(grid_->stars()));
    bar_.setAmount(static_cast<float>(grid_->solved()) / static_cast<float>(grid_->count()));
}

void Picker::showPacks() {
    showSheet("sokoban.packs", [this](kit::Screen& sheet, Panel body, Panel footer) {
        for (std::size_t i = 0; i < shelf_.size(); ++i) {
            const PackSummary& summary = shelf_[i];
            const std::string levels = tr("sokoban.levelCount", {{"count", summary.levels}});
            const Panel card = body.card(concat(summary.title, ". ", levels),
                                         [this, &sheet, id = summary.id] {
                                             sheet.close();
                                             open(id);
                                         },
                                         {.padding = 6});
            addHeading(sheet, card, summary.title, levels);
            if (i == shown_) card.focus();
        }
        sheet.button(footer, "export", "kit.export", [this] { exportCollection(*this, pack()->collection); })
            .setEnabled(pack() != nullptr);
        if (Library::builtIn(shelf_[shown_].id)) return;
        sheet.button(footer, "trash", "kit.delete", [this, &sheet] {
            sheet.close();
            confirm(tr("sokoban.confirmDelete", {{"name", shelf_[shown_].title}}), "kit.delete", [this] {
                Library(*this).remove(shelf_[shown_].id);
                open({});
            });
        });
    });
}

void Picker::showImport() {
    showSheet("kit.import", [this](kit::Screen& sheet, Panel body, Panel footer) {
        body.label(tr("sokoban.importHelp"));
        sheet.button(footer, "paste", "kit.paste", [&sheet] {
            sheet.close();
            sheet.paste();
        });
        sheet.button(
            footer, "import", "sokoban.chooseFile",
            [&sheet] {
                sheet.close();
                sheet.system().pickFile(".sok,.xsb,.txt,.slc");
            },
            Look::Primary);
        sheet.system().fileOpened.on(sheet, [this, &sheet](const skiff::Result<skiff::File>& file) {
            sheet.close();
            after(*this, {}, [this, file] { import(file); });
        });
    });
}

void Picker::refuse(const skiff::Error& error) {
    report("sokoban.notImported", explainProblem(*this, error), skiff::printable(error.message));
}

void Picker::report(const char* key, std::string text, std::string details) {
    // By then this screen is in front and built, whatever called.
    after(*this, {}, [this, key, text = std::move(text), details = std::move(details)] {
        showProblem(key, text, details);
    });
}

} // namespace sokoban
