#pragma once

#include <skiff/nodes/physics.hpp>
#include <skiff/skiff.hpp>

#include <array>

/// Sokoban without the grid: walls and crates collide, and goals only sense what overlaps them.
class Warehouse : public skiff::Scene {
public:
    static skiff::Config config() {
        return {.id = "push-crates",
                .title = "Push the crates",
                .size = {640, 512},
                .background = skiff::rgb(0x12162b)};
    }

private:
    static constexpr float tile = 64;
    static constexpr float walkSpeed = 220;
    static constexpr std::array<std::string_view, 7> plan{
        // clang-format off
        "##########",
        "#    #   #",
        "# @ $$ ..#",
        "#        #",
        "# $ ##   #",
        "#      . #",
        "##########",
        // clang-format on
    };

    void create() override {
        goals_ = add.group();
        crates_ = add.group();
        skiff::TileGrid walls{.tileSize = {tile, tile}, .cells = skiff::Grid<std::uint16_t>({10, 7})};
        walls.cells.forEachCell([&](skiff::Vec2i cell) {
            const char letter = plan[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
            walls.cells[cell] = letter == '#' ? 1 : 0;
            place(letter, (skiff::toVec2(cell) + skiff::Vec2{0.5F, 0.5F}) * tile);
        });
        physics().bodies().addTiles(walls);
        status_ = add.text({320, 480}, "", {.size = 18});

        physics().onOverlap(crates_, goals_, [this](skiff::Node crate, skiff::Node) {
            crate.setTint(skiff::rgb(0x7dffc0));
            ++placed_;
        });
        physics().onCollide(keeper_, crates_, [](skiff::Node, skiff::Node crate) { crate.setScale(0.96F); });
    }

    void place(char letter, skiff::Vec2 middle) {
        using skiff::rgb;
        if (letter == '#') {
            add.rectangle(middle, {62, 62},
                          {.fill = rgb(0x454f86), .fillBottom = rgb(0x343c6b), .cornerRadius = 8});
        } else if (letter == '.') {
            const skiff::Shape goal =
                add.to(goals_).circle(middle, 18, {.fill = rgb(0x2fd3a0).withAlpha(0.6F)});
            // A small sensor, so that a crate must really cover its goal, and only one can.
            physics().add(goal, {.type = skiff::BodyType::Static, .box = {-1, -1, 2, 2}, .sensor = true});
        } else if (letter == '$') {
            const skiff::ShapeStyle wood{
                .fill = rgb(0xf5bc68), .fillBottom = rgb(0xc9822f), .cornerRadius = 6};
            physics().add(add.to(crates_).rectangle(middle, {54, 54}, wood), {.mass = 1.5F});
        } else if (letter == '@') {
            keeper_ = add.rectangle(middle, {40, 40},
                                    {.fill = rgb(0xff7fa0), .fillBottom = rgb(0xe63e6d), .cornerRadius = 14});
            physics().add(keeper_);
        }
    }

    void update() override {
        using skiff::Key;
        const skiff::Input& keys = input();
        skiff::Vec2 way{keys.axis(Key::Left, Key::Right), keys.axis(Key::Up, Key::Down)};
        for (const skiff::Pointer& pointer : keys.pointers()) {
            if (pointer.down && distance(pointer.position, keeper_.position()) > 8)
                way = pointer.position - keeper_.position();
        }
        physics().setVelocity(keeper_, normalized(way) * walkSpeed);

        if (keys.pressed(Key::Space)) restart();
        if (keys.pressed(Key::D)) physics().setDebugOverlay(debug_ = !debug_);
        status_.setText(placed_ == goals_.count()
                            ? "All in place! Space starts again."
                            : "Arrows or a finger walk. Space restarts. D shows the bodies.");
        // The handlers set these afresh after each step.
        placed_ = 0;
        crates_.forEach([](skiff::Node crate) {
            crate.setTint(skiff::colors::white);
            crate.setScale(1);
        });
    }

    /// What a replay checks, besides the bodies.
    void hash(skiff::Hasher& hasher) const override { hasher.add(placed_); }

    skiff::Physics& physics() { return use<skiff::Physics>(); }

    skiff::Group goals_;
    skiff::Group crates_;
    skiff::Node keeper_;
    skiff::Text status_;
    int placed_ = 0;
    bool debug_ = false;
};
