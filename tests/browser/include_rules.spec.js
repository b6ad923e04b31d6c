import { includeFault } from "../../scripts/lint/include_rules.js";
import { expect, test } from "./fixture.js";

test("lint refuses an #include that goes against the order of modules", () => {
  const refused = [
    ["src/core/math.cpp", "<skiff/nodes/node.hpp>"],
    ["src/render/batcher.cpp", '"app/app.hpp"'],
    ["include/skiff/formats/json.hpp", "<nlohmann/json.hpp>"],
    ["include/skiff/app/scene.hpp", '"core/report.hpp"'],
    ["games/sokoban/scenes/play.cpp", '"platform/host.hpp"'],
    ["games/sokoban/rules/level.cpp", "<skiff/skiff.hpp>"],
    ["games/sokoban/rules/level.cpp", '"kit/screen.hpp"'],
    ["games/sokoban/scenes/play.cpp", '"bubbles/scenes/game.hpp"'],
    ["games/sokoban/scenes/play.cpp", '"menu.hpp"'],
    ["games/kit/screen.cpp", '"sokoban/scenes/game.hpp"'],
    ["src/scene/node_store.hpp", "<skiff/nodes/script.hpp>"],
    ["src/drawables/text.cpp", '"stage/stage_state.hpp"'],
    ["src/ui/widgets/button.cpp", '"ui/state.hpp"'],
  ];
  const allowed = [
    ["src/ui/widgets/card.cpp", '"ui/widgets/column.hpp"'],
    ["src/app/game.cpp", '"platform/host.hpp"'],
    ["include/skiff/app/scene.hpp", "<functional>"],
    ["games/sokoban/rules/level.cpp", "<skiff/physics/world.hpp>"],
    ["games/sokoban/scenes/play.cpp", '"kit/screen.hpp"'],
  ];
  expect([...refused, ...allowed].filter(([file, header]) => includeFault(file, header))).toEqual(refused);
});
