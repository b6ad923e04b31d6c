#pragma once

#include "platform/os/file_dialog.hpp"
#include "platform/os/posix/child_process.hpp"

namespace skiff::platform {

/// A file dialog that is another program, which prints the chosen path as a line.
class DialogProgram final : public FileDialog {
public:
    /// Null if there is no such program.
    static std::unique_ptr<FileDialog> start(std::vector<std::string> command) {
        auto process = ChildProcess::start(std::move(command));
        return process ? std::make_unique<DialogProgram>(std::move(process)) : nullptr;
    }

    explicit DialogProgram(std::unique_ptr<ChildProcess> process) : process_(std::move(process)) {}

    std::optional<std::string> poll() override {
        const std::optional<std::string> output = process_->poll();
        return output ? std::optional(output->substr(0, output->rfind('\n'))) : std::nullopt;
    }

private:
    std::unique_ptr<ChildProcess> process_;
};

} // namespace skiff::platform
