#include "common/process.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace skiff::tools {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::future<void>> workers(
        std::min<std::size_t>(count, std::max(1U, std::thread::hardware_concurrency())));
    for (auto& worker : workers) worker = std::async(std::launch::async, drain);
    for (auto& worker : workers) worker.get();
}

} // namespace skiff::tools
