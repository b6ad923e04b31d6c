// Each game is played in Safari's engine with real input, keeps its progress, and replays natively.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { Key } from "selenium-webdriver";
import { expect } from "../browser/fixture.js";
import { test } from "./webkit.js";

/** Runs in the page: draws a frame, and counts its colours. */
function lookAtPicture() {
  const canvas = document.querySelector("canvas");
  window.step();
  const context = new OffscreenCanvas(64, 64).getContext("2d");
  context.drawImage(canvas, 0, 0, 64, 64);
  const colors = new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
  return { renderer: canvas.dataset.renderer, colors };
}

/** The run so far has drawn a picture, and goes the same way in the native program, which checks its hashes. */
async function expectSameNatively(arcade) {
  const { renderer, colors } = await arcade.driver.executeScript(lookAtPicture);
  expect(renderer).toBe("webgl2");
  expect(colors).toBeGreaterThan(30);
  writeFileSync(test.info().outputPath("screen.png"), await arcade.driver.takeScreenshot(), "base64");
  const file = test.info().outputPath("webkit.skiffrun");
  writeFileSync(file, await arcade.recording());
  const program = process.env.SKIFF_ARCADE ?? "build/native/bin/skiff-arcade";
  const output = execFileSync(program, ["--headless", "--replay", file], { encoding: "utf8" });
  expect(output).toMatch(/^ticks=\d{2,} hash=[0-9a-f]{16}$/m);
}

test("Minesweeper: the mouse digs and flags, and the board survives a reload", async ({ arcade }) => {
  const query = "game=minesweeper&mode=beginner&seed=106";
  const board = async () => (await arcade.find(/./)).filter(({ role }) => role === "gridcell");
  await arcade.open(query);
  await arcade.waitFor(/^closed/);
  await arcade.click((await board())[40]);
  await arcade.waitFor(/^empty/);
  await arcade.click(await arcade.waitFor(/^closed/), "right");
  await arcade.waitFor(/^flagged/);
  const played = await board();
  expect(played).toHaveLength(81);
  await expectSameNatively(arcade);

  await arcade.open(query);
  await arcade.waitFor(/^flagged/);
  expect((await board()).map(({ name }) => name)).toEqual(played.map(({ name }) => name));
});

test("Sokoban: keys solve the first level across a reload", async ({ arcade }) => {
  await arcade.open("game=sokoban&level=1");
  await arcade.waitFor(/^Crate/);
  await arcade.press(Key.ARROW_DOWN, "d", Key.ARROW_RIGHT);
  await expectSameNatively(arcade);

  await arcade.open("game=sokoban&level=1");
  await arcade.waitFor(/^Crate/);
  await arcade.press(Key.ARROW_RIGHT);
  await arcade.waitFor(/^Solved!/);
  await expectSameNatively(arcade);
});

test("the platformer: keys finish the first level, and its stars survive a reload", async ({ arcade }) => {
  const keys = { L: Key.ARROW_LEFT, R: Key.ARROW_RIGHT, J: Key.SPACE };
  const run = readFileSync("games/platformer/tests/runs/first-steps.run", "utf8");
  await arcade.open("game=platformer&level=1");
  let held = "";
  for (const [, ticks, letters] of `${run} 90-`.matchAll(/(\d+)([LRJD-]+)/g)) {
    const actions = arcade.driver.actions();
    for (const [letter, key] of Object.entries(keys)) {
      if (letters.includes(letter) !== held.includes(letter))
        actions[held.includes(letter) ? "keyUp" : "keyDown"](key);
    }
    await actions.perform();
    await arcade.ticks(Number(ticks));
    held = letters;
  }
  await arcade.waitFor(/^Level complete!/);
  await expectSameNatively(arcade);

  await arcade.open("game=platformer");
  await arcade.press(Key.SPACE);
  await arcade.waitFor(/^1\. First Steps\. 3 stars/);
});

test("Bubbles: the mouse scores in a round played to its end, and the score survives a reload", async ({
  arcade,
}) => {
  await arcade.open("game=bubbles&mode=arcade&seed=1");
  await arcade.ticks(230);
  const [width, height] = await arcade.driver.executeScript(() => [innerWidth, innerHeight]);
  for (const share of [0.45, 0.52, 0.59]) {
    for (let x = 24; x < width; x += 48) await arcade.click({ x, y: Math.round(height * share) });
  }
  await arcade.waitFor(/^Score\W+[1-9]/);
  await arcade.ticks(25 * 60);
  await arcade.waitFor(/^Your best yet!/);
  await expectSameNatively(arcade);

  await arcade.open("game=bubbles");
  for (const name of [/^Play$/, /^Best scores$/]) {
    await arcade.click(await arcade.waitFor(name));
    await arcade.ticks(30);
  }
  await arcade.click((await arcade.find(/^Arcade$/)).find(({ role }) => role === "radio"));
  await arcade.waitFor(/^\d{4}-\d\d-\d\d$/);
});
