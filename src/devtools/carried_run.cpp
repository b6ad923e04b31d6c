#include "devtools/carried_run.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr std::string_view carriedHeading = "skiff-carried-run 1";

int readTick(ByteReader& in) {
    return static_cast<int>(std::min<std::uint64_t>(in.whole(), maxRecordingTicks));
}

} // namespace

std::string CarriedRun::write() const {
    ByteWriter out;
    out.text(carriedHeading);
    for (const bool flag : {overlayOpen, paused, slow}) out.byte(flag ? 1 : 0);
    for (const std::optional<int>& tick : {watchedTo, loopFrom, loopTo})
        out.whole(static_cast<std::uint64_t>(tick.value_or(-1)) + 1);
    out.text(recording);
    out.whole(static_cast<std::uint64_t>(answeredTicks));
    for (const Answer& answer : answers) {
        out.whole(answer.question);
        out.whole(static_cast<std::uint64_t>(answer.tick));
        out.byte(answer.same ? 1 : 0);
        out.text(answer.bytes);
    }
    return out.bytes();
}

std::optional<CarriedRun> CarriedRun::read(std::string_view bytes) {
    ByteReader in(bytes);
    if (in.text() != carriedHeading) return std::nullopt;
    CarriedRun run;
    for (bool* flag : {&run.overlayOpen, &run.paused, &run.slow}) *flag = in.byte() != 0;
    for (std::optional<int>* tick : {&run.watchedTo, &run.loopFrom, &run.loopTo}) {
        if (const int number = readTick(in); number > 0) *tick = number - 1;
    }
    run.recording = in.text();
    run.answeredTicks = readTick(in);
    while (!in.rest().empty()) {
        run.answers.push_back(
            {static_cast<std::uint32_t>(in.whole()), readTick(in), in.byte() != 0, std::string(in.text())});
    }
    if (in.failed() || !std::ranges::is_sorted(run.answers, {}, &Answer::question)) return std::nullopt;
    return run;
}

void CarriedRun::restoreAnswers(Recording& parsed) {
    std::vector<Answer> merged;
    auto kept = answers.begin();
    for (const Recording::Answer& answer : parsed.answers) {
        const bool known = std::ranges::binary_search(answers, answer.question, {}, &Answer::question);
        for (; kept != answers.end() && kept->question <= answer.question; ++kept) merged.push_back(*kept);
        if (!known || answer.tick >= answeredTicks)
            merged.push_back({answer.question, answer.tick, answer.same, std::string(answer.bytes)});
    }
    merged.insert(merged.end(), kept, answers.end());
    answers = std::move(merged);
    answeredTicks = parsed.ticks;

    parsed.answers.clear();
    for (const Answer& answer : answers)
        parsed.answers.push_back({answer.question, answer.tick, 0, answer.same, answer.bytes});
}

} // namespace skiff::detail
