#pragma once

#include <skiff/core/job.hpp>

namespace mines {

/// A worker (Coach, Analyst or Generator) with one job, spread over ticks. Destroying it cancels the job.
template <class Worker>
class BackgroundWork {
public:
    /// Under a millisecond on a desktop computer: the solver's step is about 10 ns of work.
    static constexpr std::int64_t stepsPerTick = 50'000;

    /// `begin(Worker&)` makes the job. The worker is made from a Budget and `settings`.
    template <class Begin, class... Settings>
    explicit BackgroundWork(Begin begin, Settings... settings)
        : worker_(budget_, settings...), job_(begin(worker_)) {}
    BackgroundWork(const BackgroundWork&) = delete;
    BackgroundWork& operator=(const BackgroundWork&) = delete;

    /// Does one tick's work, and returns whether the job is done.
    bool advance() { return budget_.run(job_, stepsPerTick); }

    bool succeeded() const { return job_.result(); }
    const Worker& worker() const { return worker_; }

private:
    skiff::Budget budget_;
    Worker worker_;
    skiff::Job<bool> job_;
};

} // namespace mines
