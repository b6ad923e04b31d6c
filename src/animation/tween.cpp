#include "animation/tween_store.hpp"

#include <algorithm>

namespace skiff {

using detail::TweenStore;

namespace {

float inTicks(Duration time) {
    return time > 0s ? static_cast<float>(std::min(time / ticks(1), 1e9)) : 0;
}

Tween aimed(const Tween& tween, TweenStore::Channel channel, float goal, Color tint = {}) {
    TweenStore::aim(tween, channel, goal, tint);
    return tween;
}

} // namespace

Tween Tween::x(float to) const {
    return aimed(*this, TweenStore::X, to);
}

Tween Tween::y(float to) const {
    return aimed(*this, TweenStore::Y, to);
}

Tween Tween::scaleX(float to) const {
    return aimed(*this, TweenStore::ScaleX, to);
}

Tween Tween::scaleY(float to) const {
    return aimed(*this, TweenStore::ScaleY, to);
}

Tween Tween::rotation(Angle to) const {
    return aimed(*this, TweenStore::Rotation, to.radians());
}

Tween Tween::alpha(float to) const {
    return aimed(*this, TweenStore::Alpha, to);
}

Tween Tween::tint(Color to) const {
    return aimed(*this, TweenStore::Tint, 0, to);
}

Tween Tween::size(Vec2 to) const {
    return aimed(aimed(*this, TweenStore::Width, to.x), TweenStore::Height, to.y);
}

Tween Tween::number(float from, float to, Function<void(float)> apply) const {
    if (TweenStore::Callbacks* callbacks = TweenStore::callbacksOf(*this)) {
        callbacks->apply = std::move(apply);
        callbacks->from = from;
        callbacks->to = to;
    }
    return aimed(*this, TweenStore::Number, 0);
}

Tween Tween::over(Duration time) const {
    if (TweenStore::Run* run = TweenStore::find(*this)) run->duration = std::max(inTicks(time), 1e-3F);
    return *this;
}

Tween Tween::ease(Ease ease) const {
    if (TweenStore::Run* run = TweenStore::find(*this)) run->ease = ease;
    return *this;
}

Tween Tween::delay(Duration time) const {
    if (TweenStore::Run* run = TweenStore::find(*this)) run->delay = inTicks(time);
    return *this;
}

Tween Tween::stagger(Duration step) const {
    if (TweenStore::Run* run = TweenStore::find(*this)) run->stagger = inTicks(step);
    return *this;
}

Tween Tween::repeat(int times) const {
    if (TweenStore::Run* run = TweenStore::find(*this)) run->repeats = times;
    return *this;
}

Tween Tween::yoyo() const {
    if (TweenStore::Run* run = TweenStore::find(*this)) run->yoyo = true;
    return *this;
}

Tween Tween::realTime() const {
    if (TweenStore::Run* run = TweenStore::find(*this)) run->realTime = true;
    return *this;
}

Tween Tween::onComplete(Function<void()> handler) const {
    if (TweenStore::Callbacks* callbacks = TweenStore::callbacksOf(*this))
        callbacks->onComplete = std::move(handler);
    return *this;
}

bool Tween::active() const {
    return TweenStore::stateOf(*this) == TweenStore::State::Running;
}

void Tween::cancel() const {
    TweenStore::cancel(*this);
}

void Tween::finish() const {
    TweenStore::finish(*this);
}

detail::Awaited::State detail::TweenAwaiter::poll() {
    const TweenStore::State state = TweenStore::stateOf(tween_);
    if (state == TweenStore::State::Running) return State::Waiting;
    const bool stops =
        mustComplete_ ? state != TweenStore::State::Completed : state == TweenStore::State::Cancelled;
    return stops ? State::Cancelled : State::Ready;
}

} // namespace skiff
