#include "platform/sdl/crash_guard.hpp"

#include "core/report.hpp"
#include "platform/native/files.hpp"

#include <skiff/core/strings.hpp>

#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>
#include <filesystem>

namespace skiff::platform {
namespace {

constexpr std::array fatalSignals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

/// A signal handler takes no argument, so this much must be global.
struct Installed {
    const CrashGuard* guard = nullptr;
    std::array<struct sigaction, fatalSignals.size()> actionsBefore{};
    stack_t stackBefore{};
} installed;

void restoreActions() {
    for (std::size_t i = 0; i < fatalSignals.size(); ++i) {
        ::sigaction(fatalSignals[i], &installed.actionsBefore[i], nullptr);
    }
}

} // namespace

CrashGuard::CrashGuard(std::string folder, Function<std::string()> recording)
    : folder_(std::move(folder)), recording_(std::move(recording)), stack_(std::size_t{256} << 10) {
    installed.guard = this;
    stack_t stack{};
    stack.ss_sp = stack_.data();
    stack.ss_size = stack_.size();
    ::sigaltstack(&stack, &installed.stackBefore);

    struct sigaction action{};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK;
    for (std::size_t i = 0; i < fatalSignals.size(); ++i) {
        ::sigaction(fatalSignals[i], &action, &installed.actionsBefore[i]);
    }
}

CrashGuard::~CrashGuard() {
    restoreActions();
    ::sigaltstack(&installed.stackBefore, nullptr);
    installed.guard = nullptr;
}

void CrashGuard::onSignal(int signal) {
    // Saving allocates, which a handler may not count on. The process is lost anyway: a second fault takes
    // the usual course, and the alarm ends a deadlock.
    restoreActions();
    ::alarm(5);
    installed.guard->saveRecording();
    ::alarm(0);
    static_cast<void>(std::raise(signal));
}

void CrashGuard::saveRecording() const {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    const std::string path = concat(folder_, "/crash-", std::time(nullptr), ".skiffrun");
    const Result<> written = writeFile(path, recording_());
    detail::printError(
        written ? concat("The game crashed. To see it happen again, run it with --replay ", path)
                : concat("The game crashed, and ", path, " could not be saved: ", written.error().message));
}

} // namespace skiff::platform
