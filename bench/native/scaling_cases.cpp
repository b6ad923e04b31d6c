#include "scaling_cases.hpp"

#include "../scenes/tile_field.hpp"

#include <skiff/nodes/effects.hpp>
#include <skiff/nodes/lighting.hpp>
#include <skiff/nodes/physics.hpp>
#include <skiff/storage/saves.hpp>
#include <skiff/ui/ui.hpp>

#include <cmath>

namespace bench {
namespace {

Vec2 anywhere(Scene& scene) {
    return {scene.random().real(0, field.x), scene.random().real(0, field.y)};
}

Sprite addDot(Scene& scene, Group group) {
    return scene.add.to(group).sprite(anywhere(scene), "dots", "dot");
}

Group addDots(Scene& scene, int count) {
    const Group group = scene.add.group();
    for (int i = 0; i < count; ++i) addDot(scene, group);
    return group;
}

/// Calls `change` for each member in each tick.
void stir(Scene& scene, Group group, void (*change)(Scene&, Node)) {
    scene.every(scene, ticks(1), [=, &scene] { group.forEach([&](Node member) { change(scene, member); }); });
}

void stirDots(Scene& scene, int count, void (*change)(Scene&, Node)) {
    const Group dots = addDots(scene, count);
    stir(scene, dots, change);
}

void scatter(Scene& scene, Node node) {
    node.setPosition(anywhere(scene));
}

/// Balls that are as far apart however many they are.
Group addBalls(Scene& scene, int count, const BodyOptions& options) {
    const Group group = scene.add.group();
    const int side = static_cast<int>(std::sqrt(count));
    for (int i = 0; i < count; ++i) {
        const Vec2 place = toVec2({i % side, i / side}) * 10;
        BodyOptions own = options;
        own.velocity = normalized(toVec2({side, side}) * 5 - place) * 60;
        scene.use<Physics>().add(scene.add.to(group).sprite(place, "ball"), own);
    }
    return group;
}

/// A word of its own for each number.
std::string wordOf(int number) {
    std::string word;
    for (number += 26 * 26 * 26; number > 0; number /= 26) word += static_cast<char>('a' + number % 26);
    return word;
}

std::string wordsOf(int count, std::string_view before = "", std::string_view after = "") {
    std::string words;
    for (int i = 0; i < count; ++i) words += concat(before, wordOf(i), after, ' ');
    return words;
}

void addWords(Scene& scene, int count, float size) {
    for (int i = 0; i < count; ++i) scene.add.text(anywhere(scene), wordOf(i), {.size = size});
}

const auto cases = std::to_array<ScalingCase>({
    {"moving sprites", 20'000, [](Scene& scene, int n) { stirDots(scene, n, scatter); }},
    {"sprites sorted by y", 10'000,
     [](Scene& scene, int n) {
         const Group group = addDots(scene, n);
         group.setSortedByY(true);
         stir(scene, group, scatter);
     }},
    {"changing depths", 10'000,
     [](Scene& scene, int n) {
         stirDots(scene, n, [](Scene& own, Node node) { node.setDepth(own.random().real(0, 1)); });
     }},
    {"sprites made and destroyed", 10'000,
     [](Scene& scene, int n) {
         stirDots(scene, n, [](Scene& own, Node node) {
             addDot(own, node.parent());
             node.destroy();
         });
     }},
    {"groups", 2000,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) addDots(scene, 3).setSortedByY(true);
     }},
    {"flashes", 5000,
     [](Scene& scene, int n) { stirDots(scene, n, [](Scene&, Node node) { node.flash(); }); }},
    {"animations", 5000,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) scene.add.sprite(anywhere(scene), "foes", "walk-0").play("walk");
     }},
    {"tweens", 10'000,
     [](Scene& scene, int n) {
         addDots(scene, n).forEach([&](Node node) { scene.tween(node).position({}).over(ticks(10)); });
     }},
    {"tweens that end on one node", 2000,
     [](Scene& scene, int n) {
         const Node node = addDot(scene, scene.world());
         for (int i = 0; i < n; ++i) {
             scene.tween(node).x(1).alpha(0).over(ticks(10));
             scene.tween(node).number(0, 1, [](float) {}).over(ticks(10));
         }
     }},
    {"a sequence of tweens on one node", 2000,
     [](Scene& scene, int n) {
         const Node node = addDot(scene, scene.world());
         for (int i = 0; i < n; ++i) scene.tween(node).x(1).delay(ticks(i)).over(ticks(1));
     }},
    {"timers", 10'000,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) scene.after(scene, ticks(1 + i % 10), [] {});
     }},
    {"scripts", 5000,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) scene.run(scene, []() -> Script { co_await wait(ticks(10)); });
     }},
    {"handlers added and removed", 5000,
     [](Scene& scene, int n) {
         std::vector<Subscription> handlers(static_cast<std::size_t>(n));
         for (Subscription& each : handlers) each = scene.onTap([] {});
         for (const Subscription each : handlers) scene.off(each);
     }},
    {"still texts", 800, [](Scene& scene, int n) { addWords(scene, n, 16); }},
    {"large still texts", 300, [](Scene& scene, int n) { addWords(scene, n, 48); }},
    {"changing outlined numbers", 300,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) scene.add.text(anywhere(scene), "", {.strokeWidth = 2});
         stir(scene, scene.world(),
              [](Scene& own, Node node) { node.as<Text>().setText(concat(own.random().below(1000))); });
     }},
    {"words in a wrapped text", 1000,
     [](Scene& scene, int n) { scene.add.text({}, wordsOf(n), {.wrapWidth = 400}); }},
    {"words in a rich text", 1000,
     [](Scene& scene, int n) { scene.add.richText({}, Markup(wordsOf(n, "[b]", "[/b],")), {.wrapWidth = 400}); }},
    {"shapes", 1000,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) scene.add.circle(anywhere(scene), 6);
     }},
    {"corners of a polygon", 1000,
     [](Scene& scene, int n) {
         std::vector<Vec2> corners(static_cast<std::size_t>(n));
         Angle angle;
         for (Vec2& corner : corners)
             corner = direction(angle += 360_deg / static_cast<float>(n)) * scene.random().real(280, 282);
         scene.add.polygon(field / 2, corners);
     }},
    {"particles", 20'000,
     [](Scene& scene, int n) {
         scene.add.emitter(field / 2, {.frame = scene.assets().frame("dots", "dot")}).burst(n);
     }},
    {"tiles", 40'000,
     [](Scene& scene, int n) {
         Scatter numbers;
         TileMapView(scene, scatteredTiles({200, n / 200}, numbers));
     }},
    {"outlined groups", 100,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) addDots(scene, 1).addEffect(Outline{});
     }},
    {"lights", 200,
     [](Scene& scene, int n) {
         scene.use<Lighting>();
         for (int i = 0; i < n; ++i) scene.add.light(anywhere(scene));
     }},
    {"bodies that chase one point", 1000, [](Scene& scene, int n) { addBalls(scene, n, {}); }},
    {"a crowd", 1000, [](Scene& scene, int n) { addBalls(scene, n, {.crowd = true}); }},
    {"a crowd put in one place", 1000,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) scene.use<Physics>().add(scene.add.sprite({}, "ball"), {.crowd = true});
     }},
    {"overlap handlers", 1000,
     [](Scene& scene, int n) {
         const Group balls = addBalls(scene, n, {.sensor = true});
         balls.forEach([&](Node ball) { scene.use<Physics>().onOverlap(ball, balls, [](Node, Node) {}); });
     }},
    {"buttons", 200,
     [](Scene& scene, int n) {
         const Panel column = scene.use<Ui>().column();
         for (int i = 0; i < n; ++i) column.button(wordOf(i), [] {});
     }},
    {"saves", 500,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) scene.saves().write({wordOf(i)}, Json::object({{"best", i}}));
     }},
    {"members of a saved object", 5000,
     [](Scene& scene, int n) {
         Json object = Json::object();
         for (int i = 0; i < n; ++i) object.set(wordOf(i), i);
         scene.saves().write({"large"}, object);
         scene.saves().read({"large"});
     }},
    {"loaded keys", 500,
     [](Scene& scene, int n) {
         for (int i = 0; i < n; ++i) scene.loader().image(wordOf(i), "ball.png");
     }},
});

} // namespace

std::span<const ScalingCase> scalingCases() {
    return cases;
}

} // namespace bench
