#pragma once

#include <filesystem>
#include <random>
#include <string>

/// An empty folder that is deleted with this object.
class ScratchFolder {
public:
    ScratchFolder() {
        do {
            const std::string name = "skiff-test-" + std::to_string(std::random_device()());
            path = (std::filesystem::temp_directory_path() / name).generic_string();
        } while (!std::filesystem::create_directory(path));
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::string operator/(const std::string& name) const { return path + '/' + name; }

    std::string path;
};
