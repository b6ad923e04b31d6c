#pragma once

#include <skiff/core/function.hpp>

#include <string>

namespace skiff::platform {

/// While it lives, a crash calls `rescue`, shows the user the message that it returns, and then takes its
/// usual course. `rescue` has a stack of its own and five seconds. Only one guard may live at a time.
class CrashGuard {
public:
    explicit CrashGuard(Function<std::string()> rescue);
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
    ~CrashGuard();
};

} // namespace skiff::platform
