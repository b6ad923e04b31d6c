// Prints the hashes of two long runs, each beside the one that the native tests expect.

#include "../browser/probe/say.hpp"
#include "../paths/march.hpp"
#include "../rigid/pile.hpp"

namespace {

class Runs final : public skiff::Scene {
    void create() override {
        say("pile ", skiff::tumblePile(*this), ' ', skiff::pileHash);
        say("march ", skiff::marchThroughRubble(), ' ', skiff::marchHash);
    }
};

} // namespace

int main(int argc, char** argv) {
    return skiff::run<Runs>({.id = "physics-page"}, argc, argv);
}
