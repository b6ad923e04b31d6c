#include "platform/os/posix/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

extern char** environ; // NOLINT(readability-redundant-declaration): only some systems' headers declare it

namespace skiff::platform {

std::unique_ptr<ChildProcess> ChildProcess::start(std::vector<std::string> command) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    std::array<int, 2> pipe{};
    if (::pipe(pipe.data()) != 0) return nullptr;
    for (const int end : pipe) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pipe[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t id = 0;
    const int failure = posix_spawnp(&id, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(pipe[1]);
    if (failure != 0) {
        ::close(pipe[0]);
        return nullptr;
    }
    ::fcntl(pipe[0], F_SETFL, O_NONBLOCK);
    return std::make_unique<ChildProcess>(id, pipe[0]);
}

ChildProcess::~ChildProcess() {
    ::close(pipe_);
    if (ended_) return;
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

std::optional<std::string> ChildProcess::poll() {
    if (ended_) return output_;
    int status = 0;
    ended_ = ::waitpid(id_, &status, WNOHANG) != 0;
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = ::read(pipe_, block.data(), block.size())) > 0;) {
        output_.append(block.data(), static_cast<std::size_t>(count));
    }
    if (status != 0) output_.clear();
    return ended_ ? std::optional(output_) : std::nullopt;
}

std::string ChildProcess::quickOutputOf(std::vector<std::string> command) {
    const auto process = start(std::move(command));
    for (int waited = 0; process && waited < 200; ++waited) {
        if (const auto output = process->poll()) return *output;
        ::usleep(1000);
    }
    return {};
}

} // namespace skiff::platform
