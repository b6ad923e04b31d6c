#pragma once

#include <skiff/core/signal.hpp>
#include <skiff/formats/json.hpp>
#include <skiff/net/pending.hpp>
#include <skiff/nodes/stage.hpp>
#include <skiff/platform/secret.hpp>

#include <string_view>

namespace skiff {

/// The game's own JavaScript module, which `skiff_add_game` takes as SCRIPT: `use<PageScript>()`. Its answers
/// and events are recorded, and a replay calls nothing. Link `Skiff::Net`.
class PageScript final : public Extension {
public:
    explicit PageScript(Stage& stage) : stage_(stage) {}

    /// False natively, and in a site with no script. Every call fails then.
    bool present() const;

    /// Calls a function that the module exports, after this tick. It gives what the function returns or its
    /// promise resolves to, or else what it throws as an Error. An answer may have 1 MiB.
    Pending<Json> call(std::string_view function, const Json& argument = {}) const;
    /// The same for a function that gives a text, such as a token, which stays out of the recording.
    Pending<Secret> callForSecret(std::string_view function, const Json& argument = {}) const;

    /// Calls `handler` at the end of a tick for each event of this name, while `owner` lives. Up to 1,000
    /// events wait for the run's first handler.
    void on(std::string_view event, Owner owner, Function<void(const Json&)> handler) const;

private:
    Stage& stage_;
};

} // namespace skiff
