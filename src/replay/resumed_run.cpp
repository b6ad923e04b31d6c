#include "replay/resumed_run.hpp"

namespace skiff::detail {

void ResumedRun::withhold(platform::Request request, std::string_view text, std::string_view data) {
    using enum platform::Request;
    const bool oneAtATime =
        request == Location || request == Language || request == Cursor || request == BackSteps;
    if (!oneAtATime && request != WatchFile) return;
    std::erase_if(standing, [&](const Request& old) {
        return old.request == request && (oneAtATime || old.text == text);
    });
    standing.push_back({request, std::string(text), std::string(data)});
}

} // namespace skiff::detail
