#include "devtools/frame_times.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <numeric>

namespace skiff::detail {
namespace {

struct PhaseLook {
    std::string_view name;
    Color color;
};

/// In the order of FramePhase.
constexpr std::array<PhaseLook, FrameTimes::phaseCount> phaseLooks{
    {{"Input and its handlers", rgb(0x56b4e9)},
     {"Scene::update", rgb(0x2fd3a0)},
     {"Tweens, timers, scripts", rgb(0xf0e442)},
     {"Physics, widgets, extensions", rgb(0xe69f00)},
     {"Loading and scene changes", rgb(0xff5c6c)},
     {"Hashing and recording", rgb(0x8a93b8)},
     {"Drawing", rgb(0xcc79f7)},
     {"Calls to the GPU", rgb(0x5b7cfa)}}};

template <class Frame>
float totalOf(const Frame& frame) {
    return std::accumulate(frame.begin(), frame.end(), 0.0F);
}

} // namespace

void FrameTimes::enter(FramePhase phase) {
    const double now = now_();
    if (phase_ != FramePhase::None) {
        if (!current_) current_.emplace();
        (*current_)[static_cast<std::size_t>(phase_)] += static_cast<float>((now - since_) * 1000);
    }
    phase_ = phase;
    since_ = now;
}

void FrameTimes::endFrame(bool keep) {
    if (current_ && keep) frames_.push_back(*current_);
    if (frames_.size() > framesKept) frames_.erase(frames_.begin());
    current_.reset();
}

void FrameTimes::clear() {
    frames_.clear();
    current_.reset();
}

void FrameTimes::drawGraph(const Panel& panel, const Rect& area) const {
    panel.brush().fill(area, Panel::raised);
    float tallest = 1;
    for (const Frame& frame : frames_) tallest = std::max(tallest, totalOf(frame));
    Rect bar{area.x, 0, area.width / framesKept, 0};
    for (const Frame& frame : frames_) {
        bar.y = area.bottom();
        for (std::size_t phase = 0; phase < phaseCount; ++phase) {
            bar.height = frame[phase] / tallest * area.height;
            bar.y -= bar.height;
            panel.brush().fill(bar, phaseLooks[phase].color);
        }
        bar.x += bar.width;
    }
}

void FrameTimes::draw(Panel& panel, const Rect& area) const {
    constexpr float column = 56;
    const float graphHeight = std::clamp(area.height - (phaseCount + 2) * Panel::rowHeight - 4, 0.0F, 72.0F);
    drawGraph(panel, {area.x, area.y, area.width, graphHeight});

    Rect row{area.x, area.y + graphHeight + 4, area.width, Panel::rowHeight};
    const auto line = [&](std::string_view name, std::string_view mean, std::string_view worst, Color color) {
        panel.label({row.x + 16, row.y, row.width - 16 - 2 * column + 8, row.height}, name, color);
        panel.label({row.right() - 2 * column, row.y, column, row.height}, mean, color, 1);
        panel.label({row.right() - column, row.y, column, row.height}, worst, color, 1);
        row.y += row.height;
    };
    const auto figures = [&](std::string_view name, const Function<float(const Frame&)>& part) {
        float sum = 0;
        float worst = 0;
        for (const Frame& frame : frames_) {
            sum += part(frame);
            worst = std::max(worst, part(frame));
        }
        line(name, fixed(sum / std::max(static_cast<float>(frames_.size()), 1.0F), 2), fixed(worst, 2),
             colors::white);
    };
    line("ms a frame", "mean", "worst", Panel::faint);
    for (std::size_t phase = 0; phase < phaseCount; ++phase) {
        panel.brush().fill({row.x, row.y + 5, 10, 10}, phaseLooks[phase].color);
        figures(phaseLooks[phase].name, [phase](const Frame& frame) { return frame[phase]; });
    }
    figures("All", [](const Frame& frame) { return totalOf(frame); });
}

} // namespace skiff::detail
