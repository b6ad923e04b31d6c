// Preloaded by scripts/soak.sh into a program under AddressSanitizer, whose resident size says little about
// its heap. Ten times a second, it writes the KB in use to file descriptor 3.

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <thread>

extern "C" std::size_t __sanitizer_get_current_allocated_bytes();

namespace {

[[gnu::constructor]] void watchHeap() {
    std::thread([] {
        while (dprintf(3, "%zu\n", __sanitizer_get_current_allocated_bytes() / 1024) > 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }).detach();
}

} // namespace
