#pragma once

#include "devtools/panel.hpp"
#include "stage/phase_clock.hpp"

#include <array>
#include <optional>

namespace skiff::detail {

/// The inspector's page on where the latest frames' time went.
class FrameTimes final : public PhaseClock {
public:
    static constexpr auto phaseCount = static_cast<std::size_t>(FramePhase::None);

    /// `now` gives seconds on a steady clock.
    explicit FrameTimes(Function<double()> now) : now_(std::move(now)) {}

    void enter(FramePhase phase) override;
    /// All that was timed since the last call makes one frame, which is added to those shown if `keep`.
    void endFrame(bool keep);
    void clear();

    void draw(Panel& panel, const Rect& area) const;

private:
    /// In milliseconds.
    using Frame = std::array<float, phaseCount>;
    static constexpr std::size_t framesKept = 120;

    void drawGraph(const Panel& panel, const Rect& area) const;

    Function<double()> now_;
    FramePhase phase_ = FramePhase::None;
    double since_ = 0;
    std::optional<Frame> current_;
    /// Oldest first.
    std::vector<Frame> frames_;
};

} // namespace skiff::detail
