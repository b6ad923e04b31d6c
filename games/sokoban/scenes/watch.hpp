#pragma once

#include "kit/screen.hpp"
#include "sokoban/rules/attempt.hpp"
#include "sokoban/scenes/board/board_view.hpp"
#include "sokoban/scenes/board/viewport.hpp"
#include "sokoban/scenes/library/library.hpp"

#include <optional>
#include <string>

namespace sokoban {

/// Plays a solution back. It changes nothing that is saved.
class Watch final : public kit::Screen {
public:
    /// `from` makes the screen to go back to.
    Watch(Place place, std::string solution, skiff::SceneFactory from);

    const Attempt& attempt() const { return attempt_; }

private:
    void create() override;
    void build() override;
    void arrange(const Rect& area) override;
    void update() override;
    void hash(skiff::Hasher& hasher) const override { attempt_.hash(hasher); }
    void back() override { go(from_); }
    void readKeys();
    void stepOn();
    void stepBack();
    void rewind();
    void setPlaying(bool playing);
    void refreshWidgets();
    bool atEnd() const { return attempt_.moves().size() == solution_.size(); }

    Place place_;
    std::string solution_;
    skiff::SceneFactory from_;
    Attempt attempt_;
    std::optional<Viewport> viewport_;
    std::optional<BoardView> view_;
    bool playing_ = true;
    bool fast_ = false;
    /// Ticks to the next move.
    int wait_ = 30;
    skiff::Widget count_;
    skiff::Widget playButton_;
    skiff::Widget fastButton_;
};

} // namespace sokoban
