// A run goes the same way in the browser and natively.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixture.js";
import { heard, openProbe } from "./support/probe.js";

/** Runs the native arcade, which must succeed with no warning, and returns its last line. */
function native(...options) {
  const program = process.env.SKIFF_ARCADE ?? "build/native/bin/skiff-arcade";
  const { status, stdout, stderr } = spawnSync(program, ["--headless", ...options], { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout.trim().split("\n").at(-1);
}

/** Drops a recording on the page, and seeks in the debug overlay until it has ended with `lastLine`. */
async function replayInPage(game, bytes, lastLine) {
  await game.drop("run.skiffrun", bytes);
  await expect(async () => {
    await game.page.mouse.click(303, 140);
    await expect(game.announcements()).toContainText(lastLine, { timeout: 5000 });
  }).toPass();
}

const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

test.use({ viewport: { width: 400, height: 500 }, hasTouch: true });

for (const name of ["minesweeper", "sokoban", "platformer", "bubbles"]) {
  test(`${name} replays from the browser natively, and the other way round`, async ({ game, page }, info) => {
    await game.open("skiff-arcade", `game=${name}&seed=5`);
    for (const key of ["Space", "Enter", "Enter"]) {
      await game.ticks(20);
      await game.press(key);
      await game.loaded();
    }
    await page.keyboard.down("ArrowRight");
    await game.click({ x: 200, y: 260 });
    await game.tap({ x: 150, y: 300 });
    for (const key of ["Space", "ArrowUp", "ArrowLeft"]) await game.press(key);
    await page.keyboard.up("ArrowRight");
    const played = await game.download(() => page.keyboard.press("F8"));
    expect(played.name).toBe("skiff-arcade.skiffrun");
    writeFileSync(info.outputPath("browser.skiffrun"), played.bytes);
    // The native program fails or warns if any part of the state differs from the recorded one.
    expect(native("--replay", info.outputPath("browser.skiffrun"))).toMatch(
      /^ticks=\d{2,} hash=[0-9a-f]{16}$/,
    );

    const file = info.outputPath("native.skiffrun");
    const lastLine = native(
      name,
      "--monkey",
      "--seed",
      "3",
      "--ticks",
      "1500",
      "--window",
      "400x500",
      "--record",
      file,
    );
    // A live game may save as it ends, so an empty replay ends it before the saves are noted.
    native("--ticks", "1", "--record", info.outputPath("empty.skiffrun"));
    await game.drop("empty.skiffrun", readFileSync(info.outputPath("empty.skiffrun")));
    await expect(game.announcements()).toContainText("ticks=1 ");
    const saves = await stored(page);
    await replayInPage(game, readFileSync(file), lastLine);
    expect(await stored(page)).toBe(saves);
  });
}

test("a password and the page's address stay out of a recording, and F8 says what is in it", async ({
  game,
  page,
}) => {
  await openProbe(game, "invite=not-for-others");
  await game.press("k");
  await page.getByRole("textbox", { name: "Password" }).dispatchEvent("click");
  await expect(page.locator("input:focus")).toHaveAttribute("type", "password");
  await page.keyboard.insertText("Open");
  await page.keyboard.type("Sesame");
  await game.press("Enter");
  await game.press("Enter");
  await heard(game, "password OpenSesame");

  const { bytes } = await game.download(() => page.keyboard.press("F8"));
  await expect(game.announcements()).toContainText("This recording holds: your keys");
  for (const text of ["Open", "not-for-others", new URL(page.url()).host])
    expect(bytes.includes(text), text).toBe(false);
  await game.drop("run.skiffrun", bytes);
  await heard(game, "password ••••••••");
});
