// Plays seeded matches of examples/duel over rough simulated lines, and fails unless each ends on one hash.

#include "../../examples/duel/rules.hpp"

#include <skiff/app/test_game.hpp>
#include <skiff/net/session.hpp>
#include <skiff/net/test_network.hpp>
#include <skiff/skiff.hpp>

#include <algorithm>
#include <iostream>

namespace {

using namespace skiff;

constexpr int matchTicks = 60 * ticksPerSecond;

struct Side : Scene {
    void update() override {
        if (random().chance(0.15F)) {
            input.buttons = static_cast<std::uint16_t>(random().below(4));
            for (std::int8_t& axis : input.axes) axis = static_cast<std::int8_t>(random().between(-127, 127));
        }
        session.update(input);
    }

    Session<duel::Rules> session{*this, {}, {.room = "0123456789abcdefghijkl"}};
    PlayerInput input;
};

/// How many ticks of real time the match took; nothing if its sides did not agree.
std::optional<int> play(std::uint64_t seed) {
    Random random(seed);
    TestNetwork network(seed);
    const Duration eachWay = 1ms * random.between(0, 250);
    const TestLine line{eachWay / 2, 1ms * random.between(0, 30), 3, 700ms, 1};
    std::vector<std::unique_ptr<TestGame>> games;
    const auto join = [&] {
        const TestOptions options{.seed = random.next(), .network = network.join(line)};
        return std::make_unique<TestGame>(Config{.id = "matches"}, makeScene<Side>(), options);
    };
    games.push_back(join());
    games.push_back(join());
    const auto hashOf = [](const auto& game) {
        return game->template scene<Side>()->session.hashAt(matchTicks);
    };
    // In half of the matches a player loses their page, and in half a spectator comes.
    const int reloadAt = random.between(300, 2 * matchTicks);
    const int watchAt = random.between(300, 2 * matchTicks);
    for (int tick = 0; tick < 3 * matchTicks; ++tick) {
        if (tick == reloadAt && tick < matchTicks) {
            games[1].reset();
            games[1] = join();
        }
        if (tick == watchAt && tick < matchTicks) games.push_back(join());
        network.advance();
        for (const auto& game : games) game->advance();
        const auto ended = [&](const auto& game) { return hashOf(game) && hashOf(game) == hashOf(games[0]); };
        if (std::ranges::all_of(games, ended)) return tick;
    }
    for (const auto& game : games) {
        const auto& session = game->scene<Side>()->session;
        std::cout << "Match " << seed << ": at tick " << session.confirmedTick() << ". " << session.problem()
                  << '\n';
    }
    return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    const std::int64_t count = argc > 1 ? parseInteger(argv[1]).value_or(1) : 1000;
    std::vector<int> lengths;
    for (std::int64_t seed = 0; seed < count; ++seed) {
        if (const std::optional<int> ticks = play(static_cast<std::uint64_t>(seed)))
            lengths.push_back(*ticks);
    }
    std::ranges::sort(lengths);
    std::cout << lengths.size() << " of " << count << " matches ended on one hash\n";
    if (lengths.empty()) return 1;
    std::cout << "A minute of play took " << lengths[lengths.size() / 2] / ticksPerSecond
              << " s at the median, and " << lengths.back() / ticksPerSecond
              << " s at most, with its stalls and drops\n";
    return std::ssize(lengths) == count ? 0 : 1;
}
