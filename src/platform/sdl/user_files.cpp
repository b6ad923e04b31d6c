#include "platform/sdl/user_files.hpp"

#include "platform/native/file_event.hpp"
#include "platform/native/folders.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace skiff::platform {
namespace {

namespace fs = std::filesystem;
using detail::Event;
using Command = std::vector<std::string>;

constexpr double secondsBetweenLooks = 0.1;

std::unique_ptr<ChildProcess> startDialog(Command zenity, Command kdialog) {
    if (environmentVariable("XDG_CURRENT_DESKTOP").find("KDE") != std::string::npos)
        std::swap(zenity, kdialog);
    auto process = ChildProcess::start(std::move(zenity));
    return process ? std::move(process) : ChildProcess::start(std::move(kdialog));
}

/// ".sok,.txt" gives "*.sok *.txt".
std::string patternsFor(std::string_view endings) {
    std::string patterns;
    for (const std::string_view ending : split(endings, ',')) patterns += concat(" *", trimmed(ending));
    return patterns.substr(1);
}

} // namespace

void UserFiles::open(const std::string& path) {
    post_(fileEvent(path, fs::path(path).filename()));
}

void UserFiles::pick(std::string_view endings) {
    if (dialog_.process) return;
    const std::string patterns = patternsFor(endings);
    dialog_ = {startDialog({"zenity", "--file-selection", "--file-filter=" + patterns, "--file-filter=*"},
                           {"kdialog", "--getopenfilename", ".", patterns})};
    if (dialog_.process) return;
    post_({.type = Event::File,
           .code = 1,
           .data = "no file picker is installed (zenity or kdialog); drop the file on the window instead"});
}

void UserFiles::save(std::string_view name, std::string_view bytes) {
    // The name may come from a level's title, so it must not choose the folder.
    std::string plainName = printable(name);
    std::ranges::replace(plainName, '/', '_');
    if (plainName.empty() || plainName.starts_with('.')) plainName.insert(0, "file");

    dialog_ = {startDialog(
                   {"zenity", "--file-selection", "--save", "--confirm-overwrite", "--filename=" + plainName},
                   {"kdialog", "--getsavefilename", "./" + plainName}),
               std::string(bytes)};
    if (!dialog_.process) saveWithoutDialog(plainName, bytes);
}

void UserFiles::saveWithoutDialog(const std::string& name, std::string_view bytes) {
    std::error_code error;
    fs::path folder = fs::path(environmentVariable("HOME")) / "Downloads";
    if (!fs::is_directory(folder, error)) folder = fs::path(dataFolder_) / "exports";
    fs::create_directories(folder, error);

    const fs::path wanted = folder / name;
    fs::path path = wanted;
    for (int number = 2; fs::exists(path, error); ++number) {
        path = folder / concat(wanted.stem().string(), '-', number, wanted.extension().string());
    }
    const Result<> written = writeFile(path, bytes);
    tell_(written ? concat("Saved ", path.string())
                  : concat("Could not save ", path.string(), ": ", written.error().message));
}

void UserFiles::watch(const std::string& path) {
    std::erase_if(watches_, [&path](const Watch& watch) { return watch.path == path; });
    const FileStamp stamp = FileStamp::of(path);
    watches_.push_back({path, stamp, stamp});
    post_(fileEvent(path, path));
}

void UserFiles::poll(double seconds) {
    if (seconds < nextLook_) return;
    nextLook_ = seconds + secondsBetweenLooks;
    pollDialog();
    pollWatches();
}

void UserFiles::pollDialog() {
    const std::optional<std::string> output = dialog_.process ? dialog_.process->poll() : std::nullopt;
    if (!output) return;
    const Dialog dialog = std::exchange(dialog_, {});
    const std::string path = output->substr(0, output->rfind('\n'));
    if (path.empty()) return;
    if (!dialog.bytesToSave) {
        open(path);
    } else if (const Result<> written = writeFile(path, *dialog.bytesToSave); !written) {
        tell_(concat("Could not save ", path, ": ", written.error().message));
    }
}

void UserFiles::pollWatches() {
    for (Watch& watch : watches_) {
        // An editor may remove the file and write it in pieces, so wait until it is there and holds still.
        const FileStamp stamp = FileStamp::of(watch.path);
        const bool still = std::exchange(watch.seen, stamp) == stamp;
        if (!still || stamp == watch.sent || stamp == FileStamp()) continue;
        watch.sent = stamp;
        post_(fileEvent(watch.path, watch.path));
    }
}

} // namespace skiff::platform
