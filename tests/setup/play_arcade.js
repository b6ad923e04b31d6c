// Solves Sokoban's first level in the arcade that a server has at URL, and opens the other games.
// Usage: node play_arcade.js URL

import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/browsers.js";
import { Game } from "../browser/support/game.js";

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 360, height: 480 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const game = new Game(page, process.argv[2].replace(/\/$/, ""));

  await game.open(".", "game=sokoban&level=1&manual");
  await game.ticks(24);
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight"]) await game.press(key);
  await game.ticks(70);
  await page.getByRole("heading", { name: "Solved!" }).waitFor({ state: "attached" });
  for (const name of ["minesweeper", "platformer", "bubbles"]) {
    await game.open(".", `game=${name}&manual`);
    await page.getByRole("button", { name: "Play", exact: true }).waitFor({ state: "attached" });
  }
  assert.deepEqual(errors, []);
  console.log("The arcade plays.");
} finally {
  await browser.close();
}
