#pragma once

#include "platform/host.hpp"

#include <vector>

namespace skiff::detail {

/// Marks the replay of a run that the maker has just played on this machine, and will go on playing. Unlike
/// a recording from elsewhere, it may read saves and files as they are now. It still writes nothing.
struct ResumedRun {
    struct Request {
        platform::Request request;
        std::string text;
        std::string data;
    };

    /// Takes a request that the replay keeps from the host, and notes it if its effect would still stand.
    void withhold(platform::Request request, std::string_view text, std::string_view data);

    /// What the host must hear when live play takes over.
    std::vector<Request> standing;
};

} // namespace skiff::detail
