#pragma once

#include "bubbles/rules/cursor.hpp"
#include "bubbles/scenes/art.hpp"
#include "bubbles/scenes/lenses.hpp"
#include "bubbles/scenes/records.hpp"
#include "bubbles/scenes/scoreboard.hpp"
#include "bubbles/scenes/sea.hpp"
#include "bubbles/scenes/splashes.hpp"
#include "kit/play_screen.hpp"

namespace bubbles {

/// One round, in any mode.
class Play final : public kit::PlayScreen {
public:
    explicit Play(Mode mode) : round_(mode, 0) {}

    const Round& round() const { return round_; }
    const Cursor& cursor() const { return cursor_; }
    const Traces& traces() const { return splashes_.traces(); }

private:
    void create() override;
    void build() override;
    void arrange(const skiff::Rect& area) override;
    void update() override;
    void shutdown() override { keepScore(); }
    void hash(skiff::Hasher& hasher) const override;
    void addPauseItems(kit::Screen& sheet, skiff::Panel items) override;
    bool running() const override { return !round_.over(); }
    bool losesGame() const override { return running() && round_.tally().score > 0; }

    void point(const skiff::PointerEvent& event);
    void steer();
    void show(const Events& events);
    void showBanner(const std::string& text);
    void introduceKinds();
    void keepScore();
    void finish();

    void paintScenery(const skiff::Painter& painter) const;
    void paintWater(const skiff::Painter& painter) const;
    void paintOnTop(const skiff::Painter& painter) const;

    Round round_;
    Cursor cursor_;
    Sea sea_;
    BubbleArt art_;
    Lenses lenses_;
    Splashes splashes_;
    Scoreboard scoreboard_;
    skiff::Frame sight_;
    skiff::Text banner_;
    /// This round's row in the table, as it was last saved.
    Score kept_;
    int bestBefore_ = 0;
    /// A bit for each kind that has been in view.
    unsigned kindsSeen_ = 1;
    bool steering_ = false;
    /// The round has been rigged, and nothing scored since then is kept.
    bool rigged_ = false;
};

} // namespace bubbles
