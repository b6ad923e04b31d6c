#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/owner.hpp>
#include <skiff/core/time.hpp>

#include <coroutine>
#include <cstdint>
#include <exception>
#include <utility>

namespace skiff {

namespace detail {
class Scheduler;

/// Something that a script waits for. It lives in the script's frame, and is asked once a tick.
class Awaited {
public:
    enum class State : std::uint8_t { Waiting, Ready, Cancelled };
    virtual State poll() = 0;

    bool await_ready() const { return false; }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> script) {
        *script.promise().resumption = {script, this};
    }
    void await_resume() const {}

protected:
    ~Awaited() = default;
};

/// Where a running script goes on: once `awaited` is ready, or at once if there is none.
struct Resumption {
    std::coroutine_handle<> next;
    Awaited* awaited = nullptr;
    /// The ticks by which a `wait` overran, which one that follows it makes up for.
    double late = 0;
};

class Delay final : public Awaited {
public:
    explicit Delay(double ticks) : left_(ticks) {}
    template <class Promise>
    bool await_suspend(std::coroutine_handle<Promise> script) {
        return begin(*script.promise().resumption, script);
    }
    State poll() override;

private:
    /// False if the time has passed already.
    bool begin(Resumption& resumption, std::coroutine_handle<> script);

    double left_;
    Resumption* resumption_ = nullptr;
};

class Condition final : public Awaited {
public:
    explicit Condition(Function<bool()> test) : test_(std::move(test)) {}
    bool await_ready() const { return test_(); }
    State poll() override { return test_() ? State::Ready : State::Waiting; }

private:
    Function<bool()> test_;
};
} // namespace detail

/// The return type of a coroutine that `Stage::run` plays over many ticks. It can `co_await` a `Tween`,
/// `wait`, `until` or another script. Take its parameters by value: references dangle after the first
/// `co_await`.
class [[nodiscard]] Script {
public:
    /// \cond
    struct promise_type {
        detail::Resumption* resumption = nullptr;
        std::coroutine_handle<> caller;

        Script get_return_object() {
            return Script(std::coroutine_handle<promise_type>::from_promise(*this));
        }
        std::suspend_always initial_suspend() const { return {}; }
        std::suspend_always final_suspend() const noexcept {
            *resumption = {caller};
            return {};
        }
        void return_void() const {}
        void unhandled_exception() const { std::terminate(); }
    };

    Script() = default;
    Script(Script&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Script& operator=(Script&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Script() {
        if (handle_) handle_.destroy();
    }

    bool await_ready() const { return !handle_ || handle_.done(); }
    void await_suspend(std::coroutine_handle<promise_type> caller) const {
        handle_.promise() = {caller.promise().resumption, caller};
        *caller.promise().resumption = {handle_};
    }
    void await_resume() const {}
    /// \endcond

private:
    friend class detail::Scheduler;
    explicit Script(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

    std::coroutine_handle<promise_type> handle_;
};

/// `co_await wait(200ms)` pauses a script, to the nearest tick and for at least one. Waits in a row make up
/// for each other's rounding, so a hundred of 10 ms take a second. `wait(0s)` is always one tick.
inline detail::Delay wait(Duration time) {
    return detail::Delay(time / ticks(1));
}

/// `co_await until(test)` pauses a script until `test()` is true. It is asked now, and then once a tick.
inline detail::Condition until(Function<bool()> test) {
    return detail::Condition(std::move(test));
}

/// A handle to a timer or running script. Dropping the handle does not stop it.
class Task {
public:
    Task() = default;

    /// True until it has finished, was cancelled or lost its owner.
    bool active() const;
    void cancel() const;
    /// Has it keep real time, however its scene is slowed or stopped. It still waits under a modal overlay.
    Task realTime() const;

private:
    friend class detail::Scheduler;
    Task(detail::Scheduler* scheduler, std::uint32_t id) : scheduler_(scheduler), id_(id) {}

    detail::Scheduler* scheduler_ = nullptr;
    std::uint32_t id_ = 0;
};

} // namespace skiff
