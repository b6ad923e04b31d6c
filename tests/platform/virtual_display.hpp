#pragma once

#include <skiff/core/strings.hpp>

#include <gtest/gtest.h>

#include <array>
#include <csignal>

namespace skiff::platform {

/// An X server of the test's own, on a display number that it finds free.
class VirtualDisplay {
public:
    VirtualDisplay()
        : output_(
              ::popen("echo $$; exec Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset", "r")) {
        server_ = nextNumber();
        const int display = nextNumber();
        if (server_ <= 0 || display < 0) {
            ADD_FAILURE() << "Xvfb did not start";
            std::abort();
        }
        ::setenv("DISPLAY", concat(':', display).c_str(), 1);
        ::setenv("SDL_VIDEODRIVER", "x11", 1);
        ::unsetenv("XDG_CURRENT_DESKTOP");
    }
    VirtualDisplay(const VirtualDisplay&) = delete;
    VirtualDisplay& operator=(const VirtualDisplay&) = delete;
    ~VirtualDisplay() {
        ::kill(server_, SIGTERM);
        ::pclose(output_);
    }

private:
    int nextNumber() {
        std::array<char, 32> line{};
        if (std::fgets(line.data(), line.size(), output_) == nullptr) return -1;
        return static_cast<int>(parseInteger(trimmed(line.data())).value_or(-1));
    }

    std::FILE* output_;
    int server_ = 0;
};

} // namespace skiff::platform
