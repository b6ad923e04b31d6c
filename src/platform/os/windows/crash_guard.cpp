#include "platform/os/crash_guard.hpp"

#include "core/report.hpp"
#include "platform/os/console.hpp"

#include <windows.h>

#include <atomic>
#include <csignal>

namespace skiff::platform {
namespace {

/// The system's handlers take no argument, so this much must be global.
struct Installed {
    Function<std::string()> rescue;
    std::string message;
    std::atomic<bool> crashed = false;
    LPTOP_LEVEL_EXCEPTION_FILTER filterBefore = nullptr;
    void (*abortBefore)(int) = nullptr;
} installed;

bool runOnNewThread(LPTHREAD_START_ROUTINE work, DWORD milliseconds) {
    const HANDLE thread = ::CreateThread(nullptr, 0, work, nullptr, 0, nullptr);
    return thread != nullptr && ::WaitForSingleObject(thread, milliseconds) == WAIT_OBJECT_0;
}

DWORD WINAPI rescueRun(void* /*unused*/) {
    installed.message = installed.rescue();
    detail::printError(installed.message);
    return 0;
}

DWORD WINAPI showMessage(void* /*unused*/) {
    alertWithoutConsole(installed.message);
    return 0;
}

/// The thread that crashed may have no stack left, and may hold a lock that the rescue needs.
void onCrash() {
    if (installed.crashed.exchange(true)) return;
    if (runOnNewThread(rescueRun, 5000)) runOnNewThread(showMessage, INFINITE);
}

LONG WINAPI onException(EXCEPTION_POINTERS* exception) {
    onCrash();
    return installed.filterBefore != nullptr ? installed.filterBefore(exception) : EXCEPTION_CONTINUE_SEARCH;
}

void onAbort(int /*signal*/) {
    onCrash();
}

} // namespace

CrashGuard::CrashGuard(Function<std::string()> rescue) {
    installed.rescue = std::move(rescue);
    // Enough to start a thread after a stack overflow.
    ULONG spareStack = 64 << 10;
    ::SetThreadStackGuarantee(&spareStack);
    installed.filterBefore = ::SetUnhandledExceptionFilter(onException);
    installed.abortBefore = std::signal(SIGABRT, onAbort);
}

CrashGuard::~CrashGuard() {
    std::signal(SIGABRT, installed.abortBefore);
    ::SetUnhandledExceptionFilter(installed.filterBefore);
    installed.rescue = {};
}

} // namespace skiff::platform
