#include "net/rollback/match.hpp"

#include <gtest/gtest.h>

namespace skiff::detail {
namespace {

class SummingStates final : public RulesStates {
    void restart() override { sums_[0] = 0; }
    void step(int from, int to, Inputs inputs) override {
        sums_.at(static_cast<std::size_t>(to)) =
            sums_.at(static_cast<std::size_t>(from)) * 31 + inputs[0].buttons + inputs[1].buttons;
    }
    void addHash(int slot, Hasher& hasher) const override {
        hasher.add(sums_.at(static_cast<std::size_t>(slot)));
    }
    void retract(int /*slot*/, int /*until*/) override {}
    void announce(int /*slot*/, int /*tick*/) override {}
    void confirm(int /*slot*/) override {}

    std::array<unsigned, slots> sums_{};
};

/// Changes, cuts or lengthens a frame now and then.
void damage(std::string& frame, Random& random) {
    if (!random.chance(0.1F)) return;
    const auto at = static_cast<std::size_t>(random.below(static_cast<int>(frame.size())));
    const auto byte = static_cast<char>(random.chance(0.5F) ? random.below(5) : random.below(256));
    const int how = random.below(3);
    frame.replace(at,
                  how == 0   ? frame.size()
                  : how == 1 ? 1
                             : 0,
                  static_cast<std::size_t>(random.between(1, 3)), byte);
}

TEST(HostilePeer, DamagedPacketsNeverBreakAMatchsBounds) {
    int ticksPlayed = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        std::array<SummingStates, 2> states;
        Match first(states[0], {.inputDelay = 1, .machine = 1});
        Match second(states[1], {.inputDelay = 1, .machine = 2});
        for (int tick = 0; tick < 200; ++tick) {
            if (tick % 25 == 0) {
                first.receive({"\0\1", 2});
                first.receive("\1\2");
                second.receive({"\0\2\1", 3});
            }
            for (const auto& [from, to, id] : {std::tuple(&first, &second, '\1'), {&second, &first, '\2'}}) {
                const PlayerInput input{static_cast<std::uint16_t>(random.below(4))};
                from->update({&input, 1});
                from->compareHashes();
                from->speak();
                for (std::string& frame : std::exchange(from->outbox, {})) {
                    ASSERT_LE(frame.size(), 16'384U);
                    frame[1] = id;
                    damage(frame, random);
                    to->receive(frame);
                }
                const Timeline& timeline = from->timeline();
                ASSERT_GE(timeline.head() - timeline.confirmed(), 0) << seed;
                ASSERT_LE(timeline.head() - timeline.confirmed(), maxPredictedTicks) << seed;
                ASSERT_LE(timeline.confirmed(), timeline.known()) << seed;
            }
        }
        ticksPlayed += first.timeline().confirmed();
    }
    EXPECT_GT(ticksPlayed, 10'000);
}

} // namespace
} // namespace skiff::detail
