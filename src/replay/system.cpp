#include "replay/resumed_run.hpp"
#include "replay/system_state.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace skiff {

using detail::Event;
using platform::Request;

namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEF";

void appendEncoded(std::string& out, std::string_view text) {
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        const bool plain = ((code | 32) >= 'a' && (code | 32) <= 'z') || (code >= '0' && code <= '9');
        if (plain || letter == '-' || letter == '_' || letter == '.' || letter == '~') {
            out += letter;
        } else {
            out += concat('%', hexDigits[code >> 4], hexDigits[code & 15]);
        }
    }
}

std::string decoded(std::string_view text) {
    const auto digitAt = [text](std::size_t at) {
        return at < text.size()
                   ? hexDigits.find(static_cast<char>(text[at] >= 'a' ? text[at] - 32 : text[at]))
                   : std::string_view::npos;
    };
    std::string out;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '%' && digitAt(at + 1) < 16 && digitAt(at + 2) < 16) {
            out += static_cast<char>(digitAt(at + 1) * 16 + digitAt(at + 2));
            at += 2;
        } else {
            out += text[at] == '+' ? ' ' : text[at];
        }
    }
    return out;
}

Date dateOf(std::int64_t seconds) {
    const std::chrono::days days(std::clamp<std::int64_t>(seconds / 86400, 0, 3'000'000));
    const std::chrono::year_month_day date{std::chrono::sys_days(days)};
    return {int{date.year()}, static_cast<int>(unsigned{date.month()}),
            static_cast<int>(unsigned{date.day()})};
}

std::int64_t askTime(detail::SystemState& state, bool local) {
    state.journal.note(detail::Journal::Clock);
    const std::string answer = state.journal.ask(Hasher().add("time", local), [&](ByteWriter& out) {
        const auto seconds = static_cast<std::int64_t>(std::floor(state.host.unixTime()));
        // A game that asks for the date has no need of the hour.
        const std::int64_t midnight = (seconds + state.host.utcOffset()) / 86400 * 86400;
        out.whole(static_cast<std::uint64_t>(local ? midnight : seconds));
    });
    return static_cast<std::int64_t>(ByteReader(answer).whole());
}

/// Reads `part` of the address, or in a replay what that was.
std::string askAddress(detail::SystemState& state, const Hasher& question, std::string_view part) {
    const std::string answer = state.journal.ask(question, [part](ByteWriter& out) { out.text(part); });
    const std::string_view text = ByteReader(answer).text();
    if (!text.empty()) state.journal.note(detail::Journal::Address);
    return std::string(text);
}

} // namespace

std::string detail::toQuery(const std::vector<Parameter>& parameters) {
    std::string query;
    for (const Parameter& parameter : parameters) {
        if (!query.empty()) query += '&';
        appendEncoded(query, parameter.name);
        query += '=';
        appendEncoded(query, parameter.value);
    }
    return query;
}

void detail::SystemState::apply(const Event& event, System& system) {
    switch (event.type) {
    case Event::Preferences:
        languages = event.text;
        preferences = event.code;
        system.preferencesChanged.emit();
        break;
    case Event::Location:
        query = event.text;
        address = event.data;
        inBrowser = event.code != 0;
        ownQuery.reset();
        ++locations;
        backSteps = 0;
        system.navigated.emit();
        break;
    case Event::Focus:
        if (event.code == 0) system.focusLost.emit();
        break;
    case Event::Back:
        // The game may have given up its steps while the event was on its way.
        if (backSteps == 0) break;
        --backSteps;
        system.wentBack.emit();
        break;
    case Event::Copied: system.copied.emit(event.code != 0); break;
    case Event::Rigged: riggedAt = journal.tick(); break;
    case Event::Paste: system.pasted.emit(event.text); break;
    case Event::File:
        system.fileOpened.emit(event.code == 0 ? Result<File>(File{event.text, event.data})
                                               : Result<File>(Error{concat(event.text, ": ", event.data)}));
        break;
    default: break;
    }
}

void detail::SystemState::request(Request request, std::string_view text, std::string_view data) {
    if (!journal.replaying()) host.request(request, text, data);
    if (ResumedRun* resumedRun = journal.resumedRun()) resumedRun->withhold(request, text, data);
}

std::vector<std::string_view> System::languages() const {
    return state_->languages.empty() ? std::vector<std::string_view>{} : split(state_->languages, ',');
}

bool System::prefersDark() const {
    return (state_->preferences & Event::Dark) != 0;
}

bool System::prefersReducedMotion() const {
    return (state_->preferences & Event::ReducedMotion) != 0;
}

bool System::reducedMotion() const {
    return state_->reducedMotion.value_or(prefersReducedMotion());
}

void System::setReducedMotion(std::optional<bool> on) {
    state_->reducedMotion = on;
}

bool System::hasTouchScreen() const {
    return (state_->preferences & Event::TouchScreen) != 0;
}

bool System::inBrowser() const {
    return state_->inBrowser;
}

bool System::canFullscreen() const {
    return (state_->preferences & Event::NoFullscreen) == 0;
}

bool System::fullscreen() const {
    return (state_->preferences & Event::Fullscreen) != 0;
}

void System::setFullscreen(bool on) {
    state_->request(Request::Fullscreen, on ? "1" : "0");
}

Date System::today() const {
    return dateOf(askTime(*state_, true));
}

std::int64_t System::unixTime() const {
    return askTime(*state_, false);
}

std::string System::parameter(std::string_view name) const {
    if (state_->ownQuery) return parameterIn(*state_->ownQuery, name);
    return askAddress(*state_, Hasher().add("parameter", name, state_->locations),
                      parameterIn(state_->query, name));
}

void System::setParameters(const std::vector<Parameter>& parameters) {
    state_->ownQuery = detail::toQuery(parameters);
    state_->request(Request::Location, *state_->ownQuery);
}

void System::setBackSteps(int count) {
    count = std::clamp(count, 0, 16);
    if (std::exchange(state_->backSteps, count) != count) state_->request(Request::BackSteps, concat(count));
}

std::string System::link(const std::vector<Parameter>& parameters) const {
    return concat(askAddress(*state_, Hasher().add("address"), state_->address), '?',
                  detail::toQuery(parameters));
}

std::string System::parameterIn(std::string_view link, std::string_view name) {
    link = trimmed(link.substr(0, link.find('#')));
    link.remove_prefix(link.find('?') + 1);
    while (!link.empty()) {
        const std::string_view pair = link.substr(0, link.find('&'));
        const std::size_t equals = pair.find('=');
        if (equals != std::string_view::npos && decoded(pair.substr(0, equals)) == name) {
            return decoded(pair.substr(equals + 1));
        }
        link.remove_prefix(std::min(pair.size() + 1, link.size()));
    }
    return {};
}

void System::copy(std::string_view text) {
    state_->request(Request::Copy, text);
}

void System::paste(std::string_view prompt) {
    state_->request(Request::Paste, prompt);
}

void System::pickFile(std::string_view endings) {
    state_->request(Request::PickFile, endings);
}

void System::saveFile(std::string_view name, std::string_view bytes) {
    state_->request(Request::SaveFile, name, bytes);
}

void System::watchFile(std::string_view path) {
    state_->request(Request::WatchFile, path);
}

void System::saveRecording() {
    state_->wantsRecording = !state_->journal.replaying();
}

bool System::rigged() const {
    return state_->riggedAt == state_->journal.tick();
}

void System::announce(std::string_view text) {
    state_->request(Request::Announce, text);
}

void System::vibrate(Duration time) {
    state_->request(Request::Vibrate, concat(toTicks(time * 1000) / ticksPerSecond));
}

void System::quit() {
    state_->quitting = !inBrowser();
}

} // namespace skiff
