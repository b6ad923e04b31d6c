#pragma once

#include <cstdlib>
#include <string>

/// Sets an environment variable for as long as it lives. An empty value counts as none.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* before = std::getenv(name)) before_ = before;
        set(value);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { set(before_); }

private:
    void set(const std::string& value) const {
#ifdef _WIN32
        ::_putenv_s(name_, value.c_str());
#else
        value.empty() ? ::unsetenv(name_) : ::setenv(name_, value.c_str(), 1);
#endif
    }

    const char* name_;
    std::string before_;
};
