// Replays the recording on standard input with no window or network. It prints the last round's score and the
// hash of its taps, or else why there is none, and fails.

#include "pop.hpp"

#include <skiff/app/test_game.hpp>

#include <iostream>
#include <iterator>

int main() {
    const std::string recording(std::istreambuf_iterator<char>(std::cin), {});
    skiff::TestGame game(pop::config, pop::firstScene());
    const skiff::Result<> replayed = game.replay(recording);
    const auto& outcome = game.scene().shared<pop::Outcome>();
    if (replayed && outcome.finished && !outcome.slowed) {
        std::cout << outcome.score << ' ' << skiff::toHex(outcome.taps.value()) << '\n';
        return 0;
    }
    std::cout << (replayed ? "it has no whole round at full speed" : replayed.error().message) << '\n';
    return 1;
}
