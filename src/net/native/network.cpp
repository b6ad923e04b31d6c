// The network of a native host: a thread for each request and socket, so that no look-up or handshake holds
// up a frame.

#include "net/native/pipe.hpp"
#include "net/outside.hpp"
#include "platform/os/environment.hpp"

#include <skiff/core/strings.hpp>

#include <SDL_misc.h>

#include <algorithm>
#include <atomic>
#include <list>
#include <random>
#include <thread>

namespace skiff::platform {
namespace {

constexpr std::size_t mostThreads = 64;

bool hasScheme(std::string_view url, std::string_view scheme) {
    const std::string start = asciiLowerCase(url.substr(0, 8));
    return start.starts_with(concat(scheme, "://")) || start.starts_with(concat(scheme, "s://"));
}

class NativeNetwork final : public Network {
public:
    explicit NativeNetwork(NetworkAccess& access) : access_(access) {}
    NativeNetwork(const NativeNetwork&) = delete;
    NativeNetwork& operator=(const NativeNetwork&) = delete;

    ~NativeNetwork() override {
        for (Worker& worker : workers_) worker.pipe.ask(Pipe::Wish::Abort);
        for (Worker& worker : workers_) {
            if (worker.thread.joinable()) worker.thread.join();
        }
    }

    void fetch(int channel, const HttpJob& job) override {
        start(channel, hasScheme(job.url, "http"), [job](Pipe& pipe) { runRequest(job, pipe); });
    }

    void connect(int channel, std::string_view url, bool keepsRunning) override {
        const auto run = [url = std::string(url)](Pipe& pipe) { runSocket(url, pipe); };
        start(channel, hasScheme(url, "ws"), run).keepsRunning = keepsRunning;
        access_.keepingRunning += keepsRunning ? 1 : 0;
    }

    void call(int channel, Callee callee, std::string_view /*name*/, std::string_view /*argument*/) override {
        add(channel).pipe.end(callee == Callee::Script ? causes::noScript : causes::noAdvert);
    }

    void listen(int /*channel*/) override {}

    void send(int channel, std::string_view bytes, bool text) override {
        if (Worker* worker = find(channel)) worker->pipe.send({std::string(bytes), text});
    }

    std::optional<Arrival> take(int channel) override {
        Worker* worker = find(channel);
        return worker != nullptr ? worker->pipe.take() : std::nullopt;
    }

    void close(int channel) override {
        if (Worker* worker = find(channel)) {
            access_.keepingRunning -= worker->keepsRunning ? 1 : 0;
            worker->channel = 0;
            worker->pipe.ask(Pipe::Wish::Close);
        }
        workers_.remove_if([](Worker& worker) {
            const bool over = worker.channel == 0 && !worker.running;
            if (over && worker.thread.joinable()) worker.thread.join();
            return over;
        });
    }

    void openLink(std::string_view url) override {
        if (access_.real && SDL_OpenURL(std::string(url).c_str()) != 0)
            detail::printError(concat("No browser could be opened for ", url));
    }

    std::string setting(NetSetting setting) override {
        if (setting == NetSetting::Relay) return environmentVariable("SKIFF_RELAY");
        return setting == NetSetting::SyncTest ? environmentVariable("SKIFF_SYNC_TEST") : "";
    }

    std::string randomBytes(std::size_t count) override {
        std::random_device source;
        std::string bytes(count, 0);
        for (char& byte : bytes) byte = static_cast<char>(source());
        return bytes;
    }

private:
    struct Worker {
        /// 0 once the game has closed it.
        int channel = 0;
        bool keepsRunning = false;
        Pipe pipe;
        std::atomic<bool> running = false;
        std::thread thread;
    };

    Worker& add(int channel) {
        Worker& worker = workers_.emplace_back();
        worker.channel = channel;
        return worker;
    }

    Worker& start(int channel, bool addressed, std::function<void(Pipe&)> run) {
        Worker& worker = add(channel);
        if (!addressed) {
            worker.pipe.end(causes::badAddress);
        } else if (!access_.real) {
            worker.pipe.end("a headless run has no network");
        } else if (threads_ >= mostThreads) {
            worker.pipe.end(concat(mostThreads, " requests and sockets are open already"));
        } else {
            ++threads_;
            worker.running = true;
            worker.thread = std::thread([this, &worker, run = std::move(run)] {
                run(worker.pipe);
                --threads_;
                worker.running = false;
            });
        }
        return worker;
    }

    Worker* find(int channel) {
        const auto found = std::ranges::find(workers_, channel, &Worker::channel);
        return found == workers_.end() ? nullptr : &*found;
    }

    NetworkAccess& access_;
    std::list<Worker> workers_;
    std::atomic<std::size_t> threads_ = 0;
};

} // namespace
} // namespace skiff::platform

std::shared_ptr<skiff::platform::Network> skiff::detail::openNetwork(platform::Host& host) {
    if (host.network.standIn) return host.network.standIn;
    return std::make_shared<platform::NativeNetwork>(host.network);
}
