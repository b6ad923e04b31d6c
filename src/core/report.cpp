#include "core/report.hpp"

#include <skiff/core/strings.hpp>

#ifdef __EMSCRIPTEN__
#include <emscripten/console.h>
#elif defined(_WIN32)
#include <io.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <numeric>

namespace skiff::detail {
namespace {

thread_local Warnings* activeWarnings = nullptr; // NOLINT(*-non-const-global-variables)

} // namespace

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i] ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, diagonal + 1});
        }
    }
    return row.back();
}

void printError(std::string_view line) {
#ifdef __EMSCRIPTEN__
    emscripten_err(printable(line).c_str());
#else
    const std::string text = printable(line) + '\n';
    constexpr int standardError = 2;
    // There is nowhere left to report a failure to.
    [[maybe_unused]] const auto written =
        ::write(standardError, text.data(), static_cast<unsigned>(text.size()));
#endif
}

std::string unknownName(std::string_view what, std::string_view name,
                        const std::vector<std::string_view>& known) {
    std::string message = concat("no ", what, " named \"", name, '"');
    const auto nearest = std::ranges::min_element(
        known, {}, [name](std::string_view candidate) { return editDistance(name, candidate); });
    return nearest == known.end() ? message : concat(message, "; the nearest is \"", *nearest, '"');
}

Warnings::Warnings() {
    activate();
}

Warnings::~Warnings() {
    if (activeWarnings == this) activeWarnings = nullptr;
}

void Warnings::activate() {
    activeWarnings = this;
}

void warn(std::string message) {
    if (activeWarnings == nullptr) return printError(message);
    activeWarnings->add(std::move(message));
}

void Warnings::add(std::string message) {
    constexpr std::size_t most = 100;
    if (all_.size() == most || std::ranges::find(all_, message) != all_.end()) return;
    printError(message);
    all_.push_back(std::move(message));
}

} // namespace skiff::detail
