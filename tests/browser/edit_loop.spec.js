// The loop from edit to play with the real compilers, which takes too long for every run.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "./fixture.js";
import { NewGame } from "./support/new_game.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  made: async ({}, use) => {
    const made = new NewGame();
    // The boat's place and the speed that it was built with, whenever P is pressed.
    made.edit(
      "game.cpp",
      "#include <algorithm>",
      "#include <algorithm>\n#include <cstdio>\nconstexpr int pace = 1;",
    );
    made.edit("game.cpp", "7 * input()", "pace * input()");
    made.edit(
      "game.cpp",
      "void Play::update() {",
      `void Play::update() {
      if (input().pressed(Key::P)) std::printf("at %d by %d\\n", static_cast<int>(targetX_) - 240, pace);
      std::fflush(stdout);`,
    );
    await use(made);
    await made.remove();
  },
});
test.describe.configure({ timeout: 1_200_000 });

const paintSky = (made) =>
  made.edit("assets/art.atlas/sky.svg", "</svg>", '<rect width="9999" height="9999" fill="#f00"/></svg>');
const crashOnRight = (made) =>
  made.edit(
    "game.cpp",
    "std::fflush(stdout);",
    "std::fflush(stdout); if (input().down(Key::Right)) __builtin_trap();",
  );
const mendCrash = (made) => made.edit("game.cpp", "__builtin_trap();", "{}");

test("a new game carries on in a browser, and its package has none of the means @long", async ({
  made,
  game,
  page,
}) => {
  const place = async (pace) => {
    game.output.length = 0;
    await game.press("p");
    await expect.poll(() => game.output.at(-1)).toContain(`by ${pace}`);
    return +game.output.at(-1).split(" ")[1];
  };
  const hears = (news) => expect(game.announcements()).toContainText(news, { timeout: 120_000 });

  made.edit("game.cpp", "pace = 1;", "pace = one;");
  made.serve("--port", "0");
  await page.goto((await made.said(/Play at (\S+)/))[1]);
  await expect(page.getByRole("alert")).toContainText(/failed\s*game\.cpp:5:\d+: error: .*one/);
  made.edit("game.cpp", "pace = one;", "pace = 1;");
  await made.said(/Built/);
  await expect(page.locator("canvas")).toBeVisible();
  await game.started();
  await page.keyboard.press("ArrowRight", { delay: 300 });
  const moved = await place(1);
  expect(moved).toBeGreaterThan(0);

  made.edit("game.cpp", "pace = 1;", "pace = 2;");
  await hears("the run now differs");
  expect(await place(2)).toBe(2 * moved);
  paintSky(made);
  await expect.poll(async () => `${(await game.pixels({ x: 190, y: 20 }))[0]}`).toBe("255,0,0");

  game.allowedErrors.push(/unreachable/);
  crashOnRight(made);
  await hears("The replay crashed");
  mendCrash(made);
  await hears("Carrying on");
  expect(await place(2)).toBe(2 * moved);

  made.run("skiff", "package", "--site-only");
  const dist = join(made.folder, "dist/boat");
  for (const name of readdirSync(dist).filter((file) => /\.(js|html|wasm)$/.test(file)))
    expect(readFileSync(join(dist, name), "latin1"), name).not.toMatch(
      /skiffServer|skiffBeginRun|Carrying on|Scene::update/,
    );
  const second = new NewGame();
  second.serve("--port", "0");
  const output = await second.said(/^[\s\S]*Play at/).finally(() => second.remove());
  expect(output[0]).not.toContain("Compiling Skiff");
});

test("a new game carries on in a window, and its plain build has none of the means @long", async ({
  made,
}) => {
  const xdotool = (...words) => made.run("xdotool", ...words);
  const findWindow = () => xdotool("search", "--sync", "--onlyvisible", "--name", "Star catcher").trim();
  const colorAt = (x, y) =>
    made.run("import", "-window", findWindow(), "-crop", `1x1+${x}+${y}`, "-depth", "8", "txt:-");
  const place = async (pace) => {
    xdotool("windowfocus", "--sync", findWindow(), "sleep", "0.3", "key", "p");
    return +(await made.said(new RegExp(`at (\\d+) by ${pace}`)))[1];
  };

  await made.openDisplay();
  xdotool("mousemove", "1000", "750");
  made.serve("--native", ".", "--", "--window", "300x400", "--window-at", "20,20");
  await made.said(/Playing in a window/);
  await expect.poll(() => colorAt(150, 390)).not.toMatch(/#(12162B|000000)/);
  xdotool(
    "windowmove",
    "--sync",
    findWindow(),
    "200",
    "100",
    "windowsize",
    "--sync",
    findWindow(),
    "360",
    "480",
  );
  expect(await place(1)).toBe(0);
  xdotool("keydown", "Right", "sleep", "0.3", "keyup", "Right");
  const moved = await place(1);
  expect(moved).toBeGreaterThan(0);

  paintSky(made);
  await expect.poll(() => colorAt(10, 10)).toContain("#FF0000");
  made.edit("game.cpp", "pace = 1;", "pace = two;");
  await made.said(/The build failed/);
  await expect.poll(() => colorAt(4, 4)).not.toContain("#FF0000");
  expect(await place(1)).toBe(moved);

  made.edit("game.cpp", "pace = two;", "pace = 2;");
  await made.said(/the run now differs/);
  expect(await place(2)).toBe(2 * moved);
  expect(colorAt(4, 4)).toContain("#FF0000");
  expect(xdotool("getwindowgeometry", findWindow())).toMatch(/200,100[\s\S]*360x480/);

  crashOnRight(made);
  await made.said(/The replay crashed/);
  mendCrash(made);
  await made.said(/Carrying on/);
  expect(await place(2)).toBe(2 * moved);

  await made.stop();
  await expect.poll(() => made.run("sh", "-c", "xdotool search --name 'Star catcher' || true")).toBe("");
  expect(readdirSync(made.home).filter((name) => name.startsWith("skiff-serve"))).toEqual([]);

  const config = /Skiff_DIR:\w+=(.*)/.exec(
    readFileSync(join(made.folder, "build/native-quick/CMakeCache.txt"), "utf8"),
  )[1];
  made.run("cmake", "-B", "build/plain", `-DSkiff_DIR=${config}`);
  made.run("cmake", "--build", "build/plain", "--target", "boat");
  expect(readFileSync(join(made.folder, "build/plain/boat"), "latin1")).not.toMatch(
    /SKIFF_SERVER_FOLDER|Carrying on|Hashing and/,
  );
});
