#pragma once

#include "support/scenes.hpp"

#include <skiff/net/session.hpp>
#include <skiff/net/test_network.hpp>

#include <deque>

namespace skiff::table {

/// Rules in which every input of every tick leaves its mark.
struct Tally {
    struct Press {
        std::size_t seat = 0;
        friend bool operator==(Press, Press) = default;
    };

    void step(Inputs inputs) {
        presses.clear();
        ++tick;
        for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
            mark = Hasher().add(mark, inputs[seat].buttons, inputs[seat].stick(), rule).value();
            if (inputs[seat].down(0) && !held[seat]) presses.push_back({seat});
            held[seat] = inputs[seat].down(0);
        }
        if (outside != nullptr && tick >= impureFrom) mark += static_cast<std::uint64_t>(++*outside);
    }
    void hash(Hasher& hasher) const { hasher.add(mark, tick); }
    const std::vector<Press>& events() const { return presses; }

    int rule = 0;
    /// A counter that no copy owns, which these rules use from a tick on.
    int* outside = nullptr;
    int impureFrom = 0;

    int tick = 0;
    std::uint64_t mark = 0;
    std::array<bool, 4> held{};
    std::vector<Press> presses;
};

struct Seating {
    SessionOptions options;
    TestLine line;
    Tally rules;
    std::string version = "1";
};

/// Its players press at random, or if `tapping` tap once a second.
class Play : public Scene {
public:
    explicit Play(const Seating& seating) : session(*this, seating.rules, seating.options) {}

    Session<Tally> session;
    bool tapping = false;
    int taps = 0;
    std::array<int, 4> happened{}, settled{};

private:
    void create() override {
        session.happened.on(*this, [this](Tally::Press press) { ++happened.at(press.seat); });
        session.settled.on(*this, [this](Tally::Press press) { ++settled.at(press.seat); });
    }

    void update() override {
        for (PlayerInput& input : inputs_) {
            if (random().chance(0.2F)) input.axes[0] = static_cast<std::int8_t>(random().between(-127, 127));
            input.buttons = tapping && toTicks(time()) % 60 == 0 ? 1 : 0;
        }
        taps += inputs_[0].buttons;
        session.update(inputs_);
    }

    void hash(Hasher& hasher) const override { session.hash(hasher); }

    std::array<PlayerInput, 2> inputs_{};
};

/// Machines in one room.
class Table : public testing::Test {
protected:
    explicit Table(std::uint64_t seed = 1) : network(seed) {}

    Play& sit(Seating seating = {}) {
        if (seating.options.room.empty()) seating.options.room = "0123456789abcdefghijkl";
        const TestOptions options{.seed = games.size(), .network = network.join(seating.line)};
        games.push_back(std::make_unique<TestGame>(Config{.id = "test", .version = seating.version},
                                                   makeScene<Play>(seating), options));
        return play(games.size() - 1);
    }

    Play& play(std::size_t machine) const { return *games.at(machine)->scene<Play>(); }
    Session<Tally>& session(std::size_t machine) const { return play(machine).session; }

    void run(Duration time) {
        for (int left = toTicks(time); left > 0; --left) {
            network.advance();
            for (const auto& game : games) {
                if (game) game->advance();
            }
        }
    }

    /// All that are still there have confirmed `tick`, with one hash.
    testing::AssertionResult agreeAt(int tick) const {
        std::optional<std::uint32_t> hash;
        for (std::size_t machine = 0; machine < games.size(); ++machine) {
            if (!games[machine]) continue;
            const std::optional<std::uint32_t> own = session(machine).hashAt(tick);
            if (!own || own != hash.value_or(*own) || session(machine).status() == SessionStatus::Desynced) {
                return testing::AssertionFailure()
                       << "machine " << machine << " is at " << session(machine).confirmedTick() << ": "
                       << session(machine).problem();
            }
            hash = own;
        }
        return testing::AssertionSuccess();
    }

    TestNetwork network;
    std::vector<std::unique_ptr<TestGame>> games;
};

} // namespace skiff::table
