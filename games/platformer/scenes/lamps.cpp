#include "platformer/scenes/lamps.hpp"

#include "kit/palette.hpp"

#include <skiff/nodes/lighting.hpp>

#include <utility>

namespace platformer {

using namespace skiff;

namespace {

/// Light enough to see every hazard by, far from any lamp.
constexpr Color dusk = rgb(0x8286b4);
constexpr Color flame = rgb(0xffb45e);
/// In cells.
constexpr int lampSpacing = 11;
constexpr int lampHeight = 3;
constexpr std::size_t mostLamps = 400;

} // namespace

Lamps::Lamps(Stage& stage, const TileMap& map, Group root, Group behind)
    : stage_(stage), root_(root), darkness_(stage.use<Lighting>().setAmbient(dusk).darkness()) {
    darkness_.setVisible(true);
    for (const MapLayer& layer : map.layers) {
        TileGrid rock = groundOf(map, layer);
        if (rock.kinds.size() < 2) continue;
        hang(rock, behind);
        stage.use<Lighting>().castShadows(root, std::move(rock));
    }
}

void Lamps::hang(const TileGrid& rock, Group behind) {
    const Factory add = stage_.add.to(behind);
    const Frame picture = stage_.assets().frame(atlas, "lamp");
    for (int column = lampSpacing / 2; column < rock.cells.size().x; column += lampSpacing) {
        for (int row = 0, ceiling = 0; row < rock.cells.size().y && flames_.size() < mostLamps; ++row) {
            if (rock.cells[{column, row}] == 0) continue;
            const int top = std::exchange(ceiling, row + 1);
            if (row - top <= lampHeight) continue;
            const Vec2 lamp =
                rock.position + (toVec2({column, row - lampHeight}) + Vec2{0.5F, -0.2F}) * rock.tileSize;
            const Vec2 hook{lamp.x, rock.position.y + (static_cast<float>(top) - 0.5F) * rock.tileSize.y};
            add.line({}, std::array{hook, lamp - Vec2{0, 9}}, rgb(0x2b2850), 1.2F);
            add.sprite(lamp, atlas, "glow").setTint(flame.withAlpha(0.7F));
            add.sprite(lamp, picture);
            flames_.push_back(
                add.light(lamp, {.radius = 230, .color = flame, .intensity = 1.05F, .softness = 14}));
        }
    }
}

void Lamps::light(Node hero, const Level& level, const ThingsView& things) const {
    const Factory add = stage_.add.to(root_);
    add.light(hero, {.radius = 190, .color = rgb(0xffeed6), .intensity = 0.5F, .softness = 12})
        .setPosition({0, -18});
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        const Thing::Kind kind = level.things[index].kind;
        if (kind == Thing::Goal)
            add.light(things.nodeOf(index), {.radius = 170, .color = kit::gold, .intensity = 0.7F});
        if (kind == Thing::Crate) stage_.use<Lighting>().castShadows(things.nodeOf(index));
    }
}

void Lamps::flicker(int clock) const {
    for (const Light lamp : flames_) {
        const float phase = static_cast<float>(clock % 3600) + lamp.position().x;
        lamp.setAlpha(0.94F + 0.04F * sin(degrees(phase * 7)) + 0.02F * sin(degrees(phase * 17)));
    }
}

} // namespace platformer
