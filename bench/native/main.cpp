// Times moving sprites natively: Skiff, SFML's sprites, or a vertex array batched by hand with SFML.
// It prints the median milliseconds for a tick and a draw, and for those with the rasterising.
#include "../scenes/sprites.hpp"

#include <skiff/app/test_game.hpp>

#include <GLES3/gl3.h>
#include <SFML/Graphics.hpp>

#include <algorithm>
#include <cstdio>

namespace bench {
namespace {

constexpr int count = 50000;

void measure(const skiff::Function<void()>& frame) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t frames = 41;
    std::array<std::vector<double>, 2> times;
    for (std::size_t i = 0; i < frames; ++i) {
        const Clock::time_point start = Clock::now();
        frame();
        times[0].push_back((Clock::now() - start) / 1.0ms);
        glFinish();
        times[1].push_back((Clock::now() - start) / 1.0ms);
    }
    for (std::vector<double>& each : times) std::ranges::sort(each);
    std::printf("%.2f %.2f\n", times[0][frames / 2], times[1][frames / 2]);
}

void measureSkiff(const std::string& assets, bool drawing) {
    TestGame game(config(), makeScene<Sprites>(), {.assets = assets, .drawing = drawing});
    measure([&game] {
        game.advance();
        game.draw();
    });
}

bool measureSfml(const std::string& assets, bool batched) {
    sf::RenderTexture target;
    sf::Texture texture;
    if (!target.create(800, 600) || !texture.loadFromFile(assets + "/dot-0.png")) return false;
    Scatter scatter;
    std::vector<std::pair<Vec2, Vec2>> movers(count);
    for (auto& mover : movers) mover = {scatter.place(), scatter.velocity()};
    std::vector<sf::Sprite> sprites(count, sf::Sprite(texture));
    sf::VertexArray quads(sf::Quads, 4 * movers.size());
    const std::array<sf::Vector2f, 4> corners{{{0, 0}, {2, 0}, {2, 2}, {0, 2}}};

    measure([&] {
        target.clear();
        for (std::size_t i = 0; i < movers.size(); ++i) {
            auto& [position, velocity] = movers[i];
            position = bounced(position, velocity);
            const sf::Vector2f at(position.x - 1, position.y - 1);
            if (batched) {
                for (std::size_t k = 0; k < 4; ++k)
                    quads[4 * i + k] = sf::Vertex(at + corners[k], corners[k]);
            } else {
                sprites[i].setPosition(at);
                target.draw(sprites[i]);
            }
        }
        if (batched) target.draw(quads, &texture);
    });
    return true;
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    const std::string assets = std::string(argv[0]) + "-assets";
    const std::string_view what = argc == 2 ? argv[1] : "";
    if (what == "sfml-sprites" || what == "sfml-batched")
        return bench::measureSfml(assets, what == "sfml-batched") ? 0 : 1;
    if (what != "skiff" && what != "skiff-no-gl") {
        std::puts("Usage: bench-native skiff|skiff-no-gl|sfml-sprites|sfml-batched");
        return 2;
    }
    bench::measureSkiff(assets, what == "skiff");
}
