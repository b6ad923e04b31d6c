#include "minesweeper/cli/output.hpp"

#include <skiff/core/strings.hpp>

#include <iomanip>
#include <iostream>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mines::cli {

using namespace std::chrono_literals;
using skiff::concat;

void printLine(std::string_view line) {
    std::cout << line << '\n';
}

int fail(const Options& options, const Error& error) {
    // With control characters gone, quotes and backslashes are all that JSON needs escaped.
    const std::string message = skiff::printable(error.message);
    if (options.json) std::cout << "{\"error\": " << std::quoted(message) << "}\n";
    std::cout.flush();
    std::cerr << "skiff-mines: " << message << '\n';
    return 1;
}

std::string toString(Vec2i cell) {
    return concat('[', cell.x, ", ", cell.y, ']');
}

Result<skiff::InputFile> openInput(const std::string& path) {
    if (path == "-") return skiff::standardInput();
    Result<skiff::InputFile> file = skiff::openFile(path);
    if (!file) return Error{concat(path, ": ", file.error().message)};
    return file;
}

Progress::Progress(const Options& options, std::int64_t total, std::string_view things)
    : quiet_(options.json), terminal_(isatty(fileno(stderr)) != 0), total_(total), things_(things),
      due_(std::chrono::steady_clock::now() + 1s) {}

void Progress::update(std::int64_t done) {
    const auto now = std::chrono::steady_clock::now();
    if (quiet_ || now < due_) return;
    due_ = now + (terminal_ ? 250ms : 10s);
    clear();
    std::cerr << done << " of " << total_ << ' ' << things_ << (terminal_ ? "" : "\n");
    showing_ = terminal_;
}

void Progress::clear() {
    if (showing_) std::cerr << "\r\033[K";
    showing_ = false;
}

} // namespace mines::cli
