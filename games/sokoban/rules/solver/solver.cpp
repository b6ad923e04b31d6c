#include "sokoban/rules/solver/solver.hpp"

#include "sokoban/rules/solver/polisher.hpp"
#include "sokoban/rules/solver/portfolio.hpp"

namespace sokoban {

using namespace search;

class Solver::Run {
public:
    Run(Level level, SolverOptions options) : level_(std::move(level)), options_(options), job_(solve()) {}

    void advance(std::int64_t steps) {
        for (const std::int64_t start = meter_.steps; meter_.steps - start < steps && job_.resume();) {
        }
        progress.steps = meter_.steps;
        progress.memoryBytes = meter_.bytes;
    }

    Status status = Status::Searching;
    Progress progress;
    std::string solution;

private:
    Job<> solve();
    Job<> find(Legs* legs);
    Job<> improve(Job<> job, std::int64_t end);
    Job<> publish();

    Level level_;
    SolverOptions options_;
    Meter meter_;
    std::optional<Maze> maze_;
    Pushes pushes_;
    /// Last, because its frames refer to the rest.
    Job<> job_;
};

Job<> Solver::Run::solve() {
    if (level_.solved() || level_.stranded()) {
        status = level_.solved() ? Status::Solved : Status::Unsolvable;
        co_return;
    }
    const Maze& maze = maze_.emplace(level_, meter_);
    co_await breathe;
    Legs legs;
    co_await find(&legs);
    if (status != Status::Searching) co_return;

    Shortener shortener(maze, pushes_);
    co_await shortener.spell(std::move(legs));
    co_await publish();
    if (options_.shorteningSteps > 0) {
        status = Status::Shortening;
        const std::int64_t end = meter_.steps + options_.shorteningSteps;
        co_await improve(shortener.shorten(), end);
        const Course course(maze, Motion::Push);
        co_await breathe;
        Polisher polisher(course, pushes_);
        co_await improve(polisher.polish(), end);
    }
    status = Status::Solved;
}

Job<> Solver::Run::find(Legs* legs) {
    Portfolio portfolio(*maze_, options_.memoryBytes);
    for (Job<> job = portfolio.run(); job.resume();) {
        progress.positions = portfolio.positions();
        progress.packed = portfolio.packed();
        co_await breathe;
    }
    progress.positions = portfolio.positions();
    if (portfolio.outcome() == Portfolio::Outcome::Solved) progress.packed = 1;
    if (portfolio.outcome() == Portfolio::Outcome::Unsolvable) status = Status::Unsolvable;
    if (portfolio.outcome() == Portfolio::Outcome::OutOfMemory) status = Status::GaveUp;
    *legs = portfolio.legs();
}

// A quarter of the memory is left for the polisher's queue, which the meter does not see.
Job<> Solver::Run::improve(Job<> job, std::int64_t end) {
    while (meter_.steps < end && meter_.bytes < options_.memoryBytes / 4 * 3 && job.resume())
        co_await breathe;
    co_await publish();
}

Job<> Solver::Run::publish() {
    Position position = maze_->start;
    Walker walker(*maze_);
    std::string lurd;
    for (const Push& push : pushes_) {
        const Cell stand = maze_->next[push.box][push.side];
        walker.measure(position, stand);
        walker.write(stand, lurd);
        lurd += letter({directions[across(push.side)], true});
        apply(*maze_, position, push);
        co_await breathe;
    }
    solution = std::move(lurd);
}

Solver::Solver(const Level& level, SolverOptions options) : run_(std::make_unique<Run>(level, options)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solver::Status Solver::advance(std::int64_t steps) {
    run_->advance(steps);
    return status();
}

Solver::Status Solver::status() const {
    return run_->status;
}

Solver::Progress Solver::progress() const {
    return run_->progress;
}

const std::string& Solver::solution() const {
    return run_->solution;
}

} // namespace sokoban
