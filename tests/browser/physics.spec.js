import { test } from "./fixture.js";
import { heard } from "./support/probe.js";

test("a pile that tumbles for 10,000 ticks, and a crowd on a flow field, have the native hashes", async ({
  game,
}) => {
  await game.open("physics-page", "manual");
  await heard(game, /^pile (\d+) \1$/);
  await heard(game, /^march (\d+) \1$/);
});
