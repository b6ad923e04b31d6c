#pragma once

#include "stage/stage_state.hpp"
#include "support/pictures.hpp"

namespace skiff {

/// A screen of 200 by 100, with square images whose keys are their sides.
class Frames : public testing::Test {
protected:
    struct Quad {
        Rect box;
        Color color;
    };

    Frames() {
        for (const int side : {8, 9}) writeQuarters(folder / concat(side, ".png"), side);
        EXPECT_TRUE(
            platform::writeFile(folder / "art.json", R"({"meta": {"image": "8.png"}, "frames": {"panel": {
            "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "borders": {"left": 1, "top": 2, "right": 3, "bottom": 1}}}})"));
        open({});
    }

    void open(std::function<void(Scene&)> create) {
        const auto preload = [](Scene& loading) {
            for (const int side : {8, 9}) loading.loader().image(concat(side), concat(side, ".png"));
            loading.loader().atlas("art", "art.json");
        };
        game =
            std::make_unique<TestGame>(testConfig(), makeScene<HookScene>(Hooks{preload, std::move(create)}),
                                       TestOptions{.assets = folder.path});
        scene = &game->scene();
    }

    /// Runs a tick in which `change` happens.
    void tick(const Function<void()>& change) const {
        scene->after(*scene, 0s, change);
        game->advance();
    }

    std::vector<Quad> drawnAt(float progress) const {
        detail::StageState& stage = detail::StageState::of(*scene);
        detail::RenderContext canvas{detail::Batcher(false), stage.services.assetStore.text, pixelArt,
                                     &stage.services.device};
        canvas.batcher.begin({200, 100}, {});
        stage.draw({.context = &canvas, .progress = progress}, [](const Painter&) {});
        const auto frame = canvas.batcher.finish();
        std::vector<Quad> quads;
        for (std::size_t first = 0; first < frame.corners.size(); first += 4) {
            // The lowest bits of a corner hold its texture's slot.
            const auto corner = [&](std::size_t i) {
                return Rect::at(toVec2(toCell(frame.corners[first + i] * 100 + Vec2{0.5F, 0.5F})) / 100, {});
            };
            quads.push_back({enclosing(enclosing(corner(0), corner(1)), enclosing(corner(2), corner(3))),
                             std::bit_cast<std::array<Color, 2>>(frame.attributes[first])[1]});
        }
        return quads;
    }

    Rect halfway() const { return drawnAt(0.5F).at(0).box; }

    ScratchFolder folder;
    std::unique_ptr<TestGame> game;
    Scene* scene = nullptr;
    bool pixelArt = false;
};

} // namespace skiff
