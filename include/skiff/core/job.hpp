#pragma once

#include <coroutine>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <utility>

namespace skiff {

namespace detail {

/// A job's place in its chain: resuming it resumes the innermost job that it awaits.
struct JobFrame {
    std::coroutine_handle<> self;
    JobFrame* awaited = nullptr;

    bool resume() {
        if (self.done()) return false;
        if (awaited != nullptr && awaited->resume()) return true;
        awaited = nullptr;
        self.resume();
        return !self.done();
    }
};

template <class T>
struct JobResult {
    T value{};
    void return_value(T result) { value = std::move(result); }
    T result() const { return value; }
};

template <>
struct JobResult<void> {
    void return_void() {}
    void result() const {}
};

} // namespace detail

/// `co_await breathe` marks a place where a `Job` may be interrupted.
inline constexpr std::suspend_always breathe;

/// A long computation, such as a search, written as a coroutine that runs only while it is resumed. It may
/// `co_await` another job for its result, `breathe`, or `Budget::spend`. Destroying it cancels it.
///
/// Await in a statement of its own: GCC 12 miscompiles `co_await` inside a condition.
template <class T = void>
class [[nodiscard]] Job {
public:
    /// \cond
    struct promise_type : detail::JobFrame, detail::JobResult<T> {
        Job get_return_object() {
            self = std::coroutine_handle<promise_type>::from_promise(*this);
            return Job(this);
        }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void unhandled_exception() { std::abort(); }
    };

    bool await_ready() const { return done(); }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> caller) const {
        caller.promise().awaited = frame_;
    }
    T await_resume() const { return result(); }
    /// \endcond

    Job(Job&& other) noexcept : frame_(std::exchange(other.frame_, nullptr)) {}
    Job& operator=(Job&& other) noexcept {
        std::swap(frame_, other.frame_);
        return *this;
    }
    ~Job() {
        if (frame_ != nullptr) frame_->self.destroy();
    }

    /// Runs to the next interruption; the start of an awaited job is one. False once the job has ended.
    bool resume() { return frame_->resume(); }
    /// Runs to the end, and returns the result.
    T finish() {
        while (resume()) {
        }
        return result();
    }

    bool done() const { return frame_->self.done(); }
    /// What the job returned, once it is done.
    T result() const { return frame_->result(); }

private:
    explicit Job(promise_type* frame) : frame_(frame) {}

    promise_type* frame_;
};

/// Meters jobs in steps of their own choosing. Unlike milliseconds, those are the same on every host, so a
/// job that gets so many in each tick ends in the same tick of a replay.
class Budget {
public:
    /// Counts work that was done. Awaiting the result interrupts the job if `run`'s steps are used up.
    auto spend(std::int64_t steps) {
        struct Pause : std::suspend_always {
            bool within;
            bool await_ready() const { return within; }
        };
        spent_ += steps;
        return Pause{{}, spent_ < pauseAt_};
    }

    /// Resumes `job` until it has spent about `steps` more. Returns whether it is done.
    template <class T>
    bool run(Job<T>& job, std::int64_t steps) {
        pauseAt_ = spent_ + steps;
        while (spent_ < pauseAt_ && job.resume()) {
        }
        pauseAt_ = never;
        return job.done();
    }

    std::int64_t spent() const { return spent_; }

private:
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

    std::int64_t spent_ = 0;
    std::int64_t pauseAt_ = never;
};

} // namespace skiff
