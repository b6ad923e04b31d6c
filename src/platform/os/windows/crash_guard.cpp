#include "platform/os/crash_guard.hpp"

#include "core/report.hpp"
#include "platform/os/console.hpp"

#include <windows.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace skiff::platform {
namespace {

/// The system's handlers take no argument, so this much must be global.
struct Installed {
    /// The thread that crashes may have no stack left, and may hold a lock that starting a thread needs.
    std::thread rescuer;
    std::atomic<bool> crashed = false;
    HANDLE woken = nullptr;
    HANDLE saved = nullptr;
    HANDLE told = nullptr;
    void* overflowHandler = nullptr;
    LPTOP_LEVEL_EXCEPTION_FILTER filterBefore = nullptr;
    void (*abortBefore)(int) = nullptr;
};

// It is never destroyed, since a game may call exit() while the thread waits.
Installed& installed = *new Installed;

void awaitCrash(const Function<std::string()>& rescue) {
    ::WaitForSingleObject(installed.woken, INFINITE);
    if (!installed.crashed) return;
    const std::string message = rescue();
    detail::printError(message);
    ::SetEvent(installed.saved);
    alertWithoutConsole(message);
    ::SetEvent(installed.told);
}

void onCrash() {
    installed.crashed = true;
    ::SetEvent(installed.woken);
    if (::WaitForSingleObject(installed.saved, 5000) == WAIT_OBJECT_0)
        ::WaitForSingleObject(installed.told, INFINITE);
}

/// Sees each exception first. The search for a handler takes more stack than an overflow may have left.
LONG WINAPI onAnyException(EXCEPTION_POINTERS* exception) {
    if (exception->ExceptionRecord->ExceptionCode != EXCEPTION_STACK_OVERFLOW)
        return EXCEPTION_CONTINUE_SEARCH;
    onCrash();
    ::TerminateProcess(::GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
    return EXCEPTION_CONTINUE_SEARCH;
}

LONG WINAPI onUnhandledException(EXCEPTION_POINTERS* exception) {
    onCrash();
    return installed.filterBefore != nullptr ? installed.filterBefore(exception) : EXCEPTION_CONTINUE_SEARCH;
}

void onAbort(int /*signal*/) {
    onCrash();
}

} // namespace

CrashGuard::CrashGuard(Function<std::string()> rescue) {
    for (HANDLE* event : {&installed.woken, &installed.saved, &installed.told}) {
        *event = ::CreateEventW(nullptr, TRUE, FALSE, nullptr);
    }
    installed.rescuer = std::thread(awaitCrash, std::move(rescue));
    installed.overflowHandler = ::AddVectoredExceptionHandler(1, onAnyException);
    installed.filterBefore = ::SetUnhandledExceptionFilter(onUnhandledException);
    installed.abortBefore = std::signal(SIGABRT, onAbort);
}

CrashGuard::~CrashGuard() {
    std::signal(SIGABRT, installed.abortBefore);
    ::SetUnhandledExceptionFilter(installed.filterBefore);
    ::RemoveVectoredExceptionHandler(installed.overflowHandler);
    ::SetEvent(installed.woken);
    installed.rescuer.join();
    for (const HANDLE event : {installed.woken, installed.saved, installed.told}) ::CloseHandle(event);
}

} // namespace skiff::platform
