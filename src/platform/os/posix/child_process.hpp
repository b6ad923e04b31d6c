#pragma once

#include <sys/types.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace skiff::platform {

/// Another program whose output is collected without waiting for it. It is ended with this object.
class ChildProcess {
public:
    /// The first word is looked up on the PATH, and no shell is involved. Null if there is no such program.
    static std::unique_ptr<ChildProcess> start(std::vector<std::string> command);
    /// What a program prints, or empty text if it fails or takes longer than a fifth of a second.
    static std::string quickOutputOf(std::vector<std::string> command);

    ChildProcess(pid_t id, int output) : id_(id), pipe_(output) {}
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Nothing while it runs; then what it printed, or empty text if it failed.
    std::optional<std::string> poll();

private:
    pid_t id_;
    int pipe_;
    std::string output_;
    bool ended_ = false;
};

} // namespace skiff::platform
