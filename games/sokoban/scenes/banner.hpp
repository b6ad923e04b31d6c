#pragma once

#include "sokoban/rules/solver/solver.hpp"

#include <skiff/core/function.hpp>
#include <skiff/ui/widgets.hpp>

#include <string>

namespace kit {
class Screen;
}

namespace sokoban {

/// A message beside the board that stays until it is out of date. Its room is always kept, so that it never
/// moves the board.
class Banner {
public:
    struct Message {
        const char* icon = "info";
        std::string text;
        /// The icon and the key of a button, if there is one.
        const char* buttonIcon = nullptr;
        const char* buttonKey = nullptr;
        skiff::Function<void()> onPress;
    };

    explicit Banner(kit::Screen& screen) : screen_(screen) {}

    /// Makes its widgets. Call it in `build`, after the bars.
    void build();
    /// What it leaves of the free area.
    skiff::Rect roomLeftIn(skiff::Rect area) const;
    void show(Message message);
    /// Shows that the solver is at work, with a button that cancels.
    void showThinking(skiff::Function<void()> onCancel);
    void showProgress(const Solver::Progress& progress) const;
    void hide();

private:
    void refresh() const;

    kit::Screen& screen_;
    Message message_;
    bool thinking_ = false;
    skiff::Panel bar_;
    skiff::Widget label_;
    skiff::Slider progress_;
    skiff::Widget button_;
};

} // namespace sokoban
