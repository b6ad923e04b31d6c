#include "platform/os/environment.hpp"
#include "platform/os/posix/dialog_program.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::platform {
namespace {

std::unique_ptr<FileDialog> startDialog(std::vector<std::string> zenity, std::vector<std::string> kdialog) {
    if (environmentVariable("XDG_CURRENT_DESKTOP").find("KDE") != std::string::npos)
        std::swap(zenity, kdialog);
    auto dialog = DialogProgram::start(std::move(zenity));
    return dialog ? std::move(dialog) : DialogProgram::start(std::move(kdialog));
}

} // namespace

std::unique_ptr<FileDialog> FileDialog::toOpen(const std::vector<std::string_view>& endings) {
    std::string patterns;
    for (const std::string_view ending : endings) patterns += concat(patterns.empty() ? "*" : " *", ending);
    return startDialog({"zenity", "--file-selection", "--file-filter=" + patterns, "--file-filter=*"},
                       {"kdialog", "--getopenfilename", ".", patterns});
}

std::unique_ptr<FileDialog> FileDialog::toSave(const std::string& name) {
    return startDialog({"zenity", "--file-selection", "--save", "--confirm-overwrite", "--filename=" + name},
                       {"kdialog", "--getsavefilename", "./" + name});
}

} // namespace skiff::platform
