#pragma once

#include "kit/screen.hpp"
#include "sokoban/scenes/banner.hpp"
#include "sokoban/scenes/board/viewport.hpp"
#include "sokoban/scenes/commands.hpp"
#include "sokoban/scenes/library/workbench.hpp"

#include <optional>

namespace sokoban {

/// The screen on which a level is drawn, checked, solved and shared.
class Editor final : public kit::Screen {
public:
    /// Goes on with the draft.
    Editor() = default;
    /// Starts from a copy of a level.
    explicit Editor(Place original) : original_(std::move(original)) {}

    const Draft& draft() const { return bench_->draft; }
    /// The middle of a square of the canvas, in screen units.
    Vec2 onScreen(Vec2i square) const { return camera().toScreen(centerOf(square)); }

private:
    // Painting, in editor.cpp.
    void create() override;
    void arrange(const Rect& area) override;
    void update() override;
    void hash(skiff::Hasher& hasher) const override;
    void back() override;
    void paintCanvas(const skiff::Painter& painter) const;
    void readGesture(const skiff::ViewGesture& gesture);
    void obey(Command command);
    void moveCursor(Vec2i square);
    void strokeTo(Vec2i square);
    void endStroke();
    void dab(Vec2i square);
    void undo();
    void redo();
    void paste(const std::string& text);
    /// Asks first, if that would lose work.
    void replaceDraft(std::optional<Puzzle> puzzle);
    void afterChange();

    // Widgets and what they do, in editor_widgets.cpp.
    void build() override;
    void buildPalette();
    void setTool(Tool tool);
    void showStatus();
    void solve();
    void think();
    void tryOut(bool watch);
    void showLevelSheet();

    std::optional<Place> original_;
    Workbench* bench_ = nullptr;
    Art art_;
    Floorplan plan_;
    std::optional<Viewport> viewport_;
    Banner banner_{*this};
    Tool tool_ = Tool::Wall;
    /// The square that the stroke under way painted last.
    std::optional<Vec2i> strokeAt_;
    Vec2i cursor_{2, 2};
    bool cursorShown_ = false;
    std::optional<Solver> solver_;

    skiff::Widget undo_;
    skiff::Widget redo_;
    skiff::Widget try_;
    skiff::BoardMirror mirror_;
};

} // namespace sokoban
