#include "platformer/rules/simulation.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto map =
        skiff::readTileMap("map.tmx", [&](const std::string& path) -> skiff::Result<std::string> {
            if (path != "map.tmx") return skiff::Error{"no such file"};
            return std::string(data, data + size);
        });
    const auto level = map ? platformer::readLevel(*map, "map.tmx") : map.error();
    if (!level) return 0;
    platformer::Simulation game(*level);
    for (int tick = 0; tick < 60; ++tick) game.step({1, tick % 20 > 10, false, tick == 30});
    return 0;
}
