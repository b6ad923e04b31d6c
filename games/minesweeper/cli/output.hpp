#pragma once

#include "minesweeper/cli/commands.hpp"

#include <skiff/core/file.hpp>

#include <chrono>

namespace mines::cli {

/// Writes a line to standard output.
void printLine(std::string_view line);

/// Reports an error on standard error, and with --json also as `{"error": ...}`. Returns the exit code.
int fail(const Options& options, const Error& error);

/// "[x, y]", which suits both people and JSON.
std::string toString(Vec2i cell);

/// Opens a file to read; "-" is standard input.
Result<skiff::InputFile> openInput(const std::string& path);

/// Tells on standard error how a long run is going. Short runs and --json print nothing.
class Progress {
public:
    Progress(const Options& options, std::int64_t total, std::string_view things);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    void update(std::int64_t done);
    /// Makes way for other output.
    void clear();

private:
    bool quiet_;
    bool terminal_;
    bool showing_ = false;
    std::int64_t total_;
    std::string things_;
    std::chrono::steady_clock::time_point due_;
};

} // namespace mines::cli
