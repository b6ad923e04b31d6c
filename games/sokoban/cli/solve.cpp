#include "sokoban/cli/commands.hpp"
#include "sokoban/cli/input.hpp"
#include "sokoban/rules/files/lurd.hpp"
#include "sokoban/rules/solver/solver.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <cstdio>
#include <ctime>
#include <stdexcept>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sokoban::cli {
namespace {

using skiff::concat;
using skiff::Json;

constexpr SolverOptions solverOptions{.memoryBytes = std::int64_t{1} << 30, .shorteningSteps = 15'000'000};

struct Answer {
    std::string_view status;
    std::string moves;
    double seconds = 0;
    bool outOfMemory = false;
};

/// Processor time, so that a busy machine gets the same answers as an idle one.
double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Reports a long search on standard error: on one line in a terminal, and now and then in a log.
class ProgressLine {
public:
    explicit ProgressLine(int level) : level_(level) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (shown_ && terminal_) std::fputs("\r\x1b[K", stderr);
    }

    void update(double seconds, const Solver::Progress& progress) {
        if (seconds < due_) return;
        due_ = seconds + (terminal_ ? 0.25 : 5);
        shown_ = true;
        std::fprintf(stderr, "%sLevel %d: %.0f s, %lld positions, %.0f%% packed at best%s",
                     terminal_ ? "\r" : "", level_, seconds, static_cast<long long>(progress.positions),
                     progress.packed * 100.0, terminal_ ? "\x1b[K" : "\n");
    }

private:
    int level_;
    bool terminal_ = isatty(fileno(stderr)) != 0;
    bool shown_ = false;
    double due_ = 1;
};

Answer answerFor(const Puzzle& puzzle, const Options& options) {
    const double start = threadSeconds();
    Solver solver(puzzle.level, solverOptions);
    ProgressLine line(puzzle.number);
    double seconds = 0;
    while (!solver.finished() && seconds < options.seconds) {
        if (!options.json) line.update(seconds, solver.progress());
        solver.advance();
        seconds = threadSeconds() - start;
    }
    const Solver::Status status = solver.status();
    if (status == Solver::Status::Unsolvable) return {"unsolvable", "", seconds};
    if (status != Solver::Status::Solved && status != Solver::Status::Shortening) {
        return {"timeout", "", seconds, status == Solver::Status::GaveUp};
    }
    if (!puzzle.level.isSolvedBy(solver.solution())) {
        throw std::runtime_error(concat("level ", puzzle.number, ": the solver's moves do not solve it"));
    }
    return {"solved", solver.solution(), seconds};
}

std::string asJson(const Puzzle& puzzle, const Answer& answer) {
    return Json::object({{"level", puzzle.number},
                         {"status", answer.status},
                         {"moves", answer.moves},
                         {"ms", static_cast<std::int64_t>(answer.seconds * 1000)}})
        .toText();
}

std::string asText(const Puzzle& puzzle, const Answer& answer) {
    std::string text = concat("Level ", puzzle.number);
    if (!puzzle.title.empty()) text += concat(" (", skiff::printable(puzzle.title), ')');
    const std::string time = concat(static_cast<std::int64_t>(answer.seconds * 1000), " ms");
    if (answer.status == "unsolvable") return concat(text, ": unsolvable, proved in ", time);
    if (answer.status == "timeout") {
        return concat(text, answer.outOfMemory ? ": out of memory after " : ": no answer in ", time);
    }
    if (answer.moves.empty()) return concat(text, ": starts solved");
    return concat(text, ": solved in ", time, "; moves ", answer.moves.size(), ", pushes ",
                  countPushes(answer.moves), '\n', answer.moves);
}

} // namespace

int solve(const Options& options) {
    const Collection collection = loadLevels(options);
    int solved = 0;
    for (const Puzzle& puzzle : collection.puzzles) {
        const Answer answer = answerFor(puzzle, options);
        if (answer.status == "solved") ++solved;
        std::puts((options.json ? asJson(puzzle, answer) : asText(puzzle, answer)).c_str());
        std::fflush(stdout);
    }
    if (!options.json && collection.puzzles.size() > 1) {
        std::puts(concat("Solved ", solved, " of ", collection.puzzles.size(), " levels.").c_str());
    }
    return 0;
}

} // namespace sokoban::cli
