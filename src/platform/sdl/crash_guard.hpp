#pragma once

#include <skiff/core/function.hpp>

#include <string>
#include <vector>

namespace skiff::platform {

/// While it lives, a fatal signal writes the run's recording into `folder`, says where on standard error, and
/// then takes its usual course. Signals belong to the process, so only one guard may live at a time.
class CrashGuard {
public:
    CrashGuard(std::string folder, Function<std::string()> recording);
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
    ~CrashGuard();

private:
    static void onSignal(int signal);
    void saveRecording() const;

    std::string folder_;
    Function<std::string()> recording_;
    /// The handler's own stack, so that it runs after a stack overflow too.
    std::vector<char> stack_;
};

} // namespace skiff::platform
