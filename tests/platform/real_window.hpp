#pragma once

#include "platform/noting_client.hpp"
#include "platform/sdl/sdl_host.hpp"
#include "support/scratch_folder.hpp"

#ifdef __linux__
#include "platform/virtual_display.hpp"
#endif

#include <gtest/gtest.h>

#include <algorithm>

namespace skiff::platform {

/// The window host on a real desktop, which on Linux is the test's own.
struct RealWindow : testing::Test {
    using Event = detail::Event;

#ifdef __linux__
    VirtualDisplay display;
#endif
    ScratchFolder folder;
    NotingClient client;
    std::unique_ptr<Host> host;

    void open() {
        host =
            *openSdlHost({.id = "demo", .title = "Demo", .size = {320, 200}, .dataFolder = folder / "data"});
        host->attach(client);
#ifdef __linux__
        xdotool("windowfocus --sync " + window());
#endif
        waitFor(Event::Focus);
    }

#ifdef __linux__
    static std::string window() { return "$(xdotool search --name ^Demo)"; }
    static void xdotool(const std::string& words) { EXPECT_EQ(std::system(("xdotool " + words).c_str()), 0); }
#endif

    void runUntil(const std::function<bool()>& condition) {
        const double deadline = host->steadyTime() + 20;
        client.done = [&] { return condition() || host->steadyTime() > deadline; };
        host->run();
        EXPECT_TRUE(condition());
    }

    /// Runs the host until it sends such an event, and drops all events up to that one.
    Event waitFor(Event::Type type, std::optional<int> code = {}) {
        const auto find = [&] {
            return std::ranges::find_if(client.events, [&](const Event& event) {
                return event.type == type && event.code == code.value_or(event.code);
            });
        };
        runUntil([&] { return find() != client.events.end(); });
        if (find() == client.events.end()) return {};
        Event event = *find();
        client.events.erase(client.events.begin(), find() + 1);
        return event;
    }
};

} // namespace skiff::platform
