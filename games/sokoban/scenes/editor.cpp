#include "sokoban/scenes/editor.hpp"

#include "kit/palette.hpp"
#include "sokoban/scenes/library/exchange.hpp"
#include "sokoban/scenes/picker.hpp"

#include <skiff/core/hasher.hpp>

#include <algorithm>
#include <cstdlib>

namespace sokoban {

void Editor::create() {
    bench_ = &shared<Workbench>();
    bench_->load(saves());
    art_ = Art(assets());
    plan_ = Floorplan(draft().squares());
    add.drawing({}, [this](const skiff::Painter& painter) { paintCanvas(painter); });
    viewport_.emplace(*this, Viewport::Strokes::FingerAndLeftButton);
    viewport_->view().onGesture([this](const skiff::ViewGesture& gesture) { readGesture(gesture); });
    if (original_) replaceDraft(original_->puzzle());
    acceptFiles(*this);
    system().pasted.on(*this, [this](const std::string& text) {
        if (inFront()) paste(text);
    });
    hint("sokoban.tip.edit");
}

void Editor::arrange(const Rect& area) {
    viewport_->arrange(area, banner_.roomLeftIn(area), plan_.size());
}

void Editor::update() {
    if (!ui().busy()) {
        for (const skiff::Press& press : input().presses()) obey(commandFor(input(), press));
    }
    if (solver_) think();
    mirror_.setArea(viewport_->boardOnScreen());
}

void Editor::hash(skiff::Hasher& hasher) const {
    const skiff::Grid<char>& squares = draft().squares();
    hasher.add(tool_, cursor_, squares.size());
    squares.forEachCell([&](Vec2i square) { hasher.add(squares[square]); });
}

void Editor::back() {
    go<Picker>();
}

void Editor::paintCanvas(const skiff::Painter& painter) const {
    const Rect area = Rect::at({}, toVec2(plan_.size()) * squareSide);
    const skiff::Color ink = theme().muted;
    painter.rectangle(area, {.fill = ink.withAlpha(0.12F), .cornerRadius = 12});
    const float width = std::max(2.0F, 1 / painter.pixelsPerUnit());
    for (int line = 1; line < std::max(plan_.size().x, plan_.size().y); ++line) {
        const float at = static_cast<float>(line) * squareSide - width / 2;
        if (line < plan_.size().x)
            painter.rectangle({at, 0, width, area.height}, {.fill = ink.withAlpha(0.16F)});
        if (line < plan_.size().y)
            painter.rectangle({0, at, area.width, width}, {.fill = ink.withAlpha(0.16F)});
    }
    art_.paint(painter, plan_, area, colorSchemeOf(0, dark()));
    if (cursorShown_) {
        const skiff::Frame ring = assets().frame(atlas, "ring");
        painter.image(ring, Rect::around(centerOf(cursor_), ring.size()), kit::gold);
    }
}

void Editor::readGesture(const skiff::ViewGesture& gesture) {
    using skiff::ViewGesture;
    if (gesture.button != skiff::MouseButton::Left && gesture.kind != ViewGesture::Cancel) return;
    cursorShown_ = false;
    switch (gesture.kind) {
    case ViewGesture::Press:
    case ViewGesture::Hold: break;
    case ViewGesture::Tap:
    case ViewGesture::LongPress: dab(squareAt(gesture.world)); break;
    case ViewGesture::Stroke:
        if (!strokeAt_) strokeTo(squareAt(gesture.worldStart));
        strokeTo(squareAt(gesture.world));
        break;
    case ViewGesture::StrokeEnd: endStroke(); break;
    case ViewGesture::Cancel:
        strokeAt_.reset();
        bench_->draft.cancelStroke();
        plan_ = Floorplan(draft().squares());
        break;
    }
}

void Editor::obey(Command command) {
    switch (command.kind) {
    case Command::Step:
    case Command::Look: moveCursor(cursor_ + offset(command.direction)); break;
    case Command::Choose:
    case Command::Restart:
        cursorShown_ = true;
        dab(cursor_);
        break;
    case Command::Hint: setTool(static_cast<Tool>((static_cast<std::size_t>(tool_) + 1) % toolCount)); break;
    case Command::Undo: undo(); break;
    case Command::Redo: redo(); break;
    case Command::Copy: copy(draft().xsb()); break;
    case Command::None: break;
    }
}

void Editor::moveCursor(Vec2i square) {
    cursorShown_ = true;
    cursor_ = {std::clamp(square.x, 0, plan_.size().x - 1), std::clamp(square.y, 0, plan_.size().y - 1)};
    mirror_.setCursor(cursor_);
    viewport_->follow(centerOf(cursor_));
}

void Editor::strokeTo(Vec2i square) {
    square = {std::clamp(square.x, -1, plan_.size().x), std::clamp(square.y, -1, plan_.size().y)};
    if (strokeAt_ == square) return;
    Vec2i at = strokeAt_.value_or(square);
    bool changed = !strokeAt_ && bench_->draft.paint(at, tool_);
    // A fast stroke skips squares, and a wall with only corners touching would leak.
    while (at != square) {
        const Vec2i way = square - at;
        at += std::abs(way.x) > std::abs(way.y) ? Vec2i{way.x > 0 ? 1 : -1, 0} : Vec2i{0, way.y > 0 ? 1 : -1};
        changed = bench_->draft.paint(at, tool_) || changed;
    }
    strokeAt_ = square;
    if (!changed) return;
    plan_ = Floorplan(draft().squares());
    sound("step");
}

void Editor::endStroke() {
    strokeAt_.reset();
    const Vec2i shift = bench_->draft.endStroke();
    bench_->unkept = bench_->unkept || draft().canUndo();
    cursor_ += shift;
    viewport_->view().shift(toVec2(shift) * squareSide);
    afterChange();
}

void Editor::dab(Vec2i square) {
    strokeTo(square);
    endStroke();
}

void Editor::undo() {
    bench_->unkept = bench_->unkept || draft().canUndo();
    bench_->draft.undo();
    afterChange();
}

void Editor::redo() {
    bench_->unkept = bench_->unkept || draft().canRedo();
    bench_->draft.redo();
    afterChange();
}

void Editor::paste(const std::string& text) {
    const auto collection = readCollection(asFileBytes(text), tr("sokoban.pasted"));
    if (!collection || collection->puzzles.size() > 1) return openPasted(*this, text);
    replaceDraft(collection->puzzles.front());
}

void Editor::replaceDraft(std::optional<Puzzle> puzzle) {
    const auto replace = [this, puzzle = std::move(puzzle)] {
        bench_->take(puzzle);
        afterChange();
    };
    if (!bench_->unkept) return replace();
    confirm(tr("sokoban.replaceDraft"), "sokoban.replace", replace);
}

void Editor::afterChange() {
    const Vec2i before = plan_.size();
    strokeAt_.reset();
    solver_.reset();
    plan_ = Floorplan(draft().squares());
    cursor_ = {std::clamp(cursor_.x, 0, plan_.size().x - 1), std::clamp(cursor_.y, 0, plan_.size().y - 1)};
    arrange(ui().freeArea());
    bench_->save(saves());
    showStatus();
    mirror_.refresh();
    // The mirror's size is fixed when it is made.
    if (plan_.size() != before) rebuild();
}

} // namespace sokoban
