#pragma once

#include "platformer/rules/simulation.hpp"

#include <vector>

namespace platformer {

/// A game that can be rewound by up to a minute, without allocating.
///
/// It keeps a copy of the game from each second and the buttons of each tick. An earlier moment is the copy
/// before it, played forward.
class Timeline {
public:
    static constexpr int reachTicks = 3600;

    explicit Timeline(const Level& level);

    const Simulation& now() const { return now_; }
    void step(Buttons buttons);
    /// Goes back by up to `ticks`. False if it was at the start, or at the oldest moment kept.
    bool rewind(int ticks);
    /// Whether any time was ever taken back.
    bool rewound() const { return rewound_; }

private:
    static constexpr int spacing = 60;

    Simulation& keptBefore(int tick) {
        return kept_[static_cast<std::size_t>(tick / spacing) % kept_.size()];
    }
    Buttons& buttonsAt(int tick) { return buttons_[static_cast<std::size_t>(tick) % buttons_.size()]; }

    Simulation now_;
    std::vector<Simulation> kept_;
    std::vector<Buttons> buttons_;
    int oldest_ = 0;
    bool rewound_ = false;
};

} // namespace platformer
