#pragma once

#include "platform/host.hpp"

#include <functional>
#include <vector>

/// Stands in for the engine, and keeps what a host tells it.
struct NotingClient : skiff::platform::Client {
    std::vector<skiff::detail::Event> events;
    std::vector<skiff::platform::LoadResult> loads;
    std::function<bool()> draw = [] { return false; };
    bool reading = false;
    std::function<bool()> done = [] { return true; };

    void post(skiff::detail::Event event) override { events.push_back(std::move(event)); }
    void loaded(skiff::platform::LoadResult result) override { loads.push_back(std::move(result)); }
    bool frame(double /*seconds*/) override { return draw(); }
    bool hasChores() const override { return false; }
    void doChores() override {}
    void step() override {}
    void tickInGesture() override {}
    void invalidate(bool /*texturesLost*/) override {}
    std::string recording() const override { return "the run so far"; }
    bool readsText() const override { return reading; }
    std::string describeRecording() const override { return "It holds a test."; }
    bool finished() const override { return done(); }
};
