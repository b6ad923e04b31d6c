#pragma once

#include <skiff/core/strings.hpp>

#include <unistd.h>

/// Prints a line for the test.
template <class... Parts>
void say(const Parts&... parts) {
    const std::string line = skiff::concat(parts..., '\n');
    [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, line.data(), line.size());
}
