// Runs each feature at 1x and at 10x, with no GPU behind it, and fails if its time or its memory grew more
// than 15x. Then it goes through 1,000 scenes that each have a picture of their own.
#include "../scenes/field.hpp"
#include "scaling_cases.hpp"

#include <skiff/app/test_game.hpp>

#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>

namespace bench {
namespace {

constexpr double mostGrowth = 15;

/// Room that was set aside and never touched does not count. With a software GPU, textures do.
double residentMegabytes() {
    malloc_trim(0);
    double size = 0;
    double pages = 0;
    std::ifstream("/proc/self/statm") >> size >> pages;
    return pages * 4096 / 1e6;
}

/// Or else the smaller job would have the processor's cache to itself, and seem quicker for each item.
void emptyCache() {
    static std::vector<std::uint64_t> ballast(4 << 20);
    for (std::uint64_t& word : ballast) ++word;
}

class Empty : public Scene {
    void preload(Loader& load) override {
        load.image("ball", "ball.png");
        load.image("tiles", "tiles.png");
        load.atlas("dots", "dots.json");
        load.atlas("foes", "foes.json");
    }
    // The fonts are opened before anything is timed.
    void create() override { add.text({}, "1"); }
};

struct Cost {
    double milliseconds = 1e9;
    double megabytes = 0;
};

/// The least processor time of three runs, and how far the memory had grown after two ticks.
Cost costOf(const ScalingCase& feature, int count, const std::string& assets) {
    Cost cost;
    for (int run = 0; run < 3; ++run) {
        TestGame game(config(), makeScene<Empty>(), {.assets = assets});
        game.draw();
        emptyCache();
        const double before = residentMegabytes();
        std::clock_t start = std::clock();
        std::clock_t spent = 0;
        feature.build(game.scene(), count);
        for (int tick = 0; tick < 16; ++tick) {
            game.advance();
            game.draw();
            spent += std::clock() - start;
            if (tick == 1) cost.megabytes = residentMegabytes() - before;
            emptyCache();
            start = std::clock();
        }
        cost.milliseconds = std::min(cost.milliseconds, 1000.0 * static_cast<double>(spent) / CLOCKS_PER_SEC);
    }
    return cost;
}

bool scalesWell(const ScalingCase& feature, const std::string& assets) {
    const Cost few = costOf(feature, feature.count, assets);
    const Cost many = costOf(feature, 10 * feature.count, assets);
    const double time = many.milliseconds / few.milliseconds;
    // Less than this may fit in the room that a scene starts with.
    const double memory = many.megabytes / std::max(few.megabytes, 0.5);
    const bool well = time <= mostGrowth && memory <= mostGrowth;
    std::printf("%-34s %7d %9.1f %9.1f %7.1f %9.1f %7.1f%s\n", feature.name, feature.count, few.milliseconds,
                many.milliseconds, time, many.megabytes, memory, well ? "" : "  CLIFF");
    return well;
}

class Chapter : public Scene {
public:
    explicit Chapter(std::string picture) : picture_(std::move(picture)) {}

private:
    void preload(Loader& load) override { load.image(picture_, picture_); }
    void create() override { add.sprite(field / 2, picture_); }

    std::string picture_;
};

void goThroughScenes(const std::string& assets) {
    namespace fs = std::filesystem;
    const fs::path folder = fs::absolute(assets + "-chapters");
    fs::remove_all(folder);
    fs::create_directories(folder);
    TestGame game(config(), makeScene<Empty>(), {.assets = assets, .drawing = true});
    std::printf("\nScenes with a picture of 1024x1024 each, from plain preload\n");
    for (int chapter = 1; chapter <= 1000; ++chapter) {
        const fs::path picture = folder / concat(chapter, ".png");
        fs::copy_file(assets + "/poster@4x.png", picture);
        game.scene().start<Chapter>(picture.string());
        game.advance(3);
        // Reading the picture makes the driver finish its work, as showing it would.
        game.screenshot();
        if (chapter == 10 || chapter == 100 || chapter % 250 == 0)
            std::printf("after %4d: %6.0f MB resident\n", chapter, residentMegabytes());
    }
    fs::remove_all(folder);
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    const std::string assets = std::string(argv[0]) + "-assets";
    const std::string_view only = argc == 2 ? argv[1] : "";
    std::printf("%-34s %7s %9s %9s %7s %9s %7s\n", "16 frames", "1x is", "ms at 1x", "at 10x", "times",
                "MB at 10x", "times");
    bool well = true;
    for (const bench::ScalingCase& feature : bench::scalingCases()) {
        if (std::string_view(feature.name).starts_with(only)) well &= bench::scalesWell(feature, assets);
    }
    if (only.empty() || only == "scenes") bench::goThroughScenes(assets);
    return well ? 0 : 1;
}
