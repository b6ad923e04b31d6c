#include "platform/os/posix/dialog_program.hpp"

namespace skiff::platform {
namespace {

/// The name is the script's argument, so that nothing in it is taken for AppleScript.
std::unique_ptr<FileDialog> askFinder(const std::string& question, const std::string& name) {
    return DialogProgram::start({"osascript", "-e", "on run argv", "-e", "activate", "-e",
                                 "POSIX path of (" + question + ")", "-e", "end run", "--", name});
}

} // namespace

// The dialog filters by registered types, which a game's own endings do not have.
std::unique_ptr<FileDialog> FileDialog::toOpen(const std::vector<std::string_view>& /*endings*/) {
    return askFinder("choose file", "");
}

std::unique_ptr<FileDialog> FileDialog::toSave(const std::string& name) {
    return askFinder("choose file name default name (item 1 of argv)", name);
}

} // namespace skiff::platform
