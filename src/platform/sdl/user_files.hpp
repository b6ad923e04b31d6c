#pragma once

#include "platform/native/files.hpp"
#include "platform/os/file_dialog.hpp"
#include "platform/sdl/post.hpp"

namespace skiff::platform {

/// The user's own files: dropped, picked, saved and watched. The game runs on while a dialog is open.
class UserFiles {
public:
    using Tell = Function<void(std::string_view message)>;

    /// With no dialog program, files are saved in the user's Downloads, or else in `dataFolder`.
    UserFiles(Post post, Tell tell, std::string dataFolder)
        : post_(std::move(post)), tell_(std::move(tell)), dataFolder_(std::move(dataFolder)) {}

    /// Sends the file as a File event, under its name without the folder.
    void open(const std::string& path);
    /// These do what the Requests of the same names say.
    void pick(std::string_view endings);
    void save(std::string_view name, std::string_view bytes);
    void watch(const std::string& path);

    /// Finishes dialogs that were closed, and sends watched files that were saved. `seconds` is a steady
    /// time.
    void poll(double seconds);

private:
    struct Dialog {
        std::unique_ptr<FileDialog> window;
        /// Nothing when a file is being picked.
        std::optional<std::string> bytesToSave;
    };

    struct Watch {
        std::string path;
        FileStamp sent;
        FileStamp seen;
    };

    void saveWithoutDialog(const std::string& name, std::string_view bytes);
    void pollDialog();
    void pollWatches();

    Post post_;
    Tell tell_;
    std::string dataFolder_;
    Dialog dialog_;
    std::vector<Watch> watches_;
    double nextLook_ = 0;
};

} // namespace skiff::platform
