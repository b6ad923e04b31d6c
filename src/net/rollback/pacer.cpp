#include "net/rollback/pacer.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// The share of a running mean that one tick makes up. It evens out jitter.
constexpr float freshness = 1.0F / 16;

} // namespace

void Pacer::observe(std::size_t seat, int ownLag, int theirLag) {
    const int lead = std::clamp(ownLag - theirLag, -2 * maxPredictedTicks, 2 * maxPredictedTicks);
    lead_[seat] += (static_cast<float>(lead) / 2 - lead_[seat]) * freshness;
    lag_[seat] += (static_cast<float>(ownLag + theirLag) / 2 - lag_[seat]) * freshness;
    observed_ = true;
}

void Pacer::fitDelay() {
    // Between these two, a late packet is still covered by guesses.
    constexpr float tooLong = maxPredictedTicks - 2;
    constexpr float ample = tooLong - 2.5F;
    const float lag = std::ranges::max(lag_);
    const int before = delay_;
    ++sinceChange_;
    if (lag > tooLong && sinceChange_ >= 20 && delay_ < maxInputDelay) ++delay_;
    if (lag < ample && sinceChange_ >= 60 && delay_ > leastDelay_) --delay_;
    if (delay_ != before) sinceChange_ = 0;
}

bool Pacer::rests() {
    if (std::exchange(observed_, false)) fitDelay();
    const float lead = std::ranges::max(lead_);
    // Rests are spread out, so that the game slows and does not stutter.
    if (++sinceRest_ < (lead > 3 ? 4 : 12) || lead <= 1) return false;
    sinceRest_ = 0;
    for (float& each : lead_) each -= 1;
    return true;
}

} // namespace skiff::detail
