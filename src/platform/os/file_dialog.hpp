#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::platform {

/// The desktop's dialog for choosing a file. The game runs on while it is open, and it closes with this
/// object.
class FileDialog {
public:
    /// `endings` are such as ".txt". Null if the desktop has no dialog.
    static std::unique_ptr<FileDialog> toOpen(const std::vector<std::string_view>& endings);
    /// `name` is the one to suggest, with no folder.
    static std::unique_ptr<FileDialog> toSave(const std::string& name);
    virtual ~FileDialog() = default;

    /// Nothing while it is open; then the path, which is empty if none was chosen.
    virtual std::optional<std::string> poll() = 0;
};

} // namespace skiff::platform
