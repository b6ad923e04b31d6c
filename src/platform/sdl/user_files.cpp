#include "platform/sdl/user_files.hpp"

#include "platform/native/file_event.hpp"
#include "platform/os/environment.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace skiff::platform {
namespace {

namespace fs = std::filesystem;
using detail::Event;

constexpr double secondsBetweenLooks = 0.1;

/// The name may come from a level's title, so it must not choose the folder, and must be allowed on Windows.
std::string plainFileName(std::string_view name) {
    std::string plain = printable(name);
    const auto special = [](char letter) {
        return std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos;
    };
    std::ranges::replace_if(plain, special, '_');
    if (plain.empty() || plain.starts_with('.')) plain.insert(0, "file");
    return plain;
}

} // namespace

void UserFiles::open(const std::string& path) {
    post_(fileEvent(path, fromPath(toPath(path).filename())));
}

void UserFiles::pick(std::string_view endings) {
    if (dialog_.window) return;
    std::vector<std::string_view> list = split(endings, ',');
    for (std::string_view& ending : list) ending = trimmed(ending);
    dialog_ = {FileDialog::toOpen(list)};
    if (dialog_.window) return;
    post_({.type = Event::File,
           .code = 1,
           .data = "no file picker is installed (zenity or kdialog); drop the file on the window instead"});
}

void UserFiles::save(std::string_view name, std::string_view bytes) {
    const std::string plainName = plainFileName(name);
    dialog_ = {};
    dialog_ = {FileDialog::toSave(plainName), std::string(bytes)};
    if (!dialog_.window) saveWithoutDialog(plainName, bytes);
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
    const Result<> written = writeFile(path.string(), bytes);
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
    const std::optional<std::string> chosen = dialog_.window ? dialog_.window->poll() : std::nullopt;
    if (!chosen) return;
    const Dialog dialog = std::exchange(dialog_, {});
    const std::string& path = *chosen;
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
