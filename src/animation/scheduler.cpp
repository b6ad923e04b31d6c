#include "animation/scheduler.hpp"

#include <algorithm>

namespace skiff {

bool Task::active() const {
    return scheduler_ != nullptr && scheduler_->active(id_);
}

void Task::cancel() const {
    if (scheduler_ != nullptr) scheduler_->cancel(id_);
}

Task Task::realTime() const {
    if (scheduler_ != nullptr) scheduler_->keepRealTime(id_);
    return *this;
}

namespace detail {
namespace {

/// A tenth of a millisecond, in ticks. It bounds the work of a tick.
constexpr double shortestPeriod = 1e-4 * ticksPerSecond;

} // namespace

bool Delay::begin(Resumption& resumption, std::coroutine_handle<> script) {
    const double late = resumption.late;
    left_ = left_ > 0 ? std::max(left_, shortestPeriod) - late : 1;
    if (late > 0 && left_ < 1e-6) {
        resumption.late = -left_;
        return false;
    }
    resumption = {script, this};
    resumption_ = &resumption;
    return true;
}

Awaited::State Delay::poll() {
    if (--left_ >= 0.5 - 1e-6) return State::Waiting;
    resumption_->late = -left_;
    return State::Ready;
}

Scheduler::Scheduler() {
    // A stock of entries, so that the first timers of a running scene allocate nothing.
    entries_.reserve(32);
    spare_.resize(32);
    for (auto& entry : spare_) entry = std::make_unique<Entry>();
}

Scheduler::Entry& Scheduler::add(Owner owner) {
    if (spare_.empty()) spare_.push_back(std::make_unique<Entry>());
    Entry& entry = *entries_.emplace_back(std::move(spare_.back()));
    spare_.pop_back();
    entry.id = ++lastId_;
    entry.owner = owner;
    entry.ended = entry.realTime = false;
    entry.period = 0;
    return entry;
}

Task Scheduler::addTimer(Owner owner, double ticks, bool repeats, Function<void()> action) {
    Entry& entry = add(owner);
    // A period of nothing means as often as the scene runs.
    ticks = ticks > 1 || (repeats && ticks > 0) ? std::max(ticks, shortestPeriod) : 1;
    entry.due = now_ + ticks;
    entry.period = repeats ? ticks : 0;
    entry.outlastsStop = stopping && !repeats;
    entry.action = std::move(action);
    entry.ended = !entry.action;
    return {this, entry.id};
}

Task Scheduler::addScript(Owner owner, Function<Script()> script) {
    if (!owner.alive() || !script) return {};
    Entry& entry = add(owner);
    entry.source = std::move(script);
    entry.script = entry.source();
    entry.resumption = {entry.script.handle_};
    if (entry.script.handle_) entry.script.handle_.promise().resumption = &entry.resumption;
    resume(entry);
    return {this, entry.id};
}

void Scheduler::resume(Entry& entry) const {
    // Scripts call and return through this loop rather than each other, so the stack never grows.
    entry.resumption.awaited = nullptr;
    while (entry.resumption.next && entry.resumption.awaited == nullptr && entry.active()) {
        std::exchange(entry.resumption.next, {}).resume();
    }
    entry.ended = entry.ended || !entry.resumption.next;
    entry.outlastsStop = stopping;
    entry.due = now_ + 1;
}

void Scheduler::beginTick(bool worldRuns) {
    ++now_;
    worldTicks_ += worldRuns ? 1 : 0;
    stopping = false;
}

void Scheduler::holdBack(const Function<bool(Owner, bool)>& runs) {
    for (const auto& entry : entries_) {
        if (!runs(entry->owner, entry->realTime || (entry->outlastsStop && stopped))) entry->due += 1;
    }
}

void Scheduler::giveTurn(Entry& entry) {
    stopping = stopped && entry.outlastsStop;
    if (entry.action) {
        entry.due += entry.period;
        entry.ended = entry.period == 0;
        entry.action();
        return;
    }
    const Awaited::State state = entry.resumption.awaited->poll();
    entry.due = now_ + 1;
    if (state == Awaited::State::Ready) resume(entry);
    if (state == Awaited::State::Cancelled) entry.ended = true;
}

void Scheduler::update() {
    for (std::size_t i = 0, end = entries_.size(); i < end; ++i) {
        Entry& entry = *entries_[i];
        // A turn comes in the nearest tick, or for a quick timer in the first that is not half a period
        // early.
        const double latest = now_ + (entry.period > 0 && entry.period < 1 ? entry.period / 2 : 0.5);
        while (entry.due < latest && entry.active()) giveTurn(entry);
    }
    stopping = false;
    sweep();
}

void Scheduler::sweep() {
    // Destructors of what was captured may start or cancel tasks, so they run before the list is touched.
    for (std::size_t i = 0; i < entries_.size(); ++i) { // NOLINT(modernize-loop-convert): the list may grow
        Entry& entry = *entries_[i];
        if (entry.active()) continue;
        entry.ended = true;
        entry.due = -1;
        entry.script = {};
        entry.source = {};
        entry.action = {};
    }
    for (auto& entry : entries_) {
        if (entry->due < 0) spare_.push_back(std::move(entry));
    }
    std::erase(entries_, nullptr);
}

void Scheduler::clear() {
    while (!entries_.empty()) {
        for (const auto& entry : entries_) entry->ended = true;
        sweep();
    }
    now_ = worldTicks_ = 0;
    stopped = false;
}

Scheduler::Entry* Scheduler::find(std::uint32_t id) const {
    const auto found = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
    return found != entries_.end() && (*found)->id == id ? found->get() : nullptr;
}

bool Scheduler::active(std::uint32_t id) const {
    const Entry* entry = find(id);
    return entry != nullptr && entry->active();
}

void Scheduler::cancel(std::uint32_t id) {
    if (Entry* entry = find(id)) entry->ended = true;
}

void Scheduler::keepRealTime(std::uint32_t id) {
    if (Entry* entry = find(id)) entry->realTime = true;
}

} // namespace detail
} // namespace skiff
