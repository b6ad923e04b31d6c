#include "platform/os/crash_guard.hpp"

#include "core/report.hpp"

#include <unistd.h>

#include <array>
#include <csignal>
#include <vector>

namespace skiff::platform {
namespace {

constexpr std::array fatalSignals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

/// A signal handler takes no argument, so this much must be global.
struct Installed {
    Function<std::string()> rescue;
    /// The handler's own stack, so that it runs after a stack overflow too.
    std::vector<char> stack;
    std::array<struct sigaction, fatalSignals.size()> actionsBefore{};
    stack_t stackBefore{};
} installed;

void restoreActions() {
    for (std::size_t i = 0; i < fatalSignals.size(); ++i) {
        ::sigaction(fatalSignals[i], &installed.actionsBefore[i], nullptr);
    }
}

void onFatalSignal(int signal) {
    // Saving allocates, which a handler may not count on. The process is lost anyway: a second fault takes
    // the usual course, and the alarm ends a deadlock.
    restoreActions();
    ::alarm(5);
    detail::printError(installed.rescue());
    ::alarm(0);
    static_cast<void>(std::raise(signal));
}

} // namespace

CrashGuard::CrashGuard(Function<std::string()> rescue) {
    installed.rescue = std::move(rescue);
    installed.stack.resize(std::size_t{256} << 10);
    stack_t stack{};
    stack.ss_sp = installed.stack.data();
    stack.ss_size = installed.stack.size();
    ::sigaltstack(&stack, &installed.stackBefore);

    struct sigaction action{};
    action.sa_handler = onFatalSignal;
    action.sa_flags = SA_ONSTACK;
    for (std::size_t i = 0; i < fatalSignals.size(); ++i) {
        ::sigaction(fatalSignals[i], &action, &installed.actionsBefore[i]);
    }
}

CrashGuard::~CrashGuard() {
    restoreActions();
    ::sigaltstack(&installed.stackBefore, nullptr);
    installed.rescue = {};
}

} // namespace skiff::platform
