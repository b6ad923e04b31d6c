// Opens the sites of a release's programs, with the parameters and page names that its manual shows.
// Usage: node open_pages.js SITES_FOLDER

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { serveFolder } from "../../web/tools/static.js";
import { chromiumOptions } from "../browser/support/browsers.js";
import { startServer } from "../browser/support/server.js";

const [sites] = process.argv.slice(2);
const server = await startServer(serveFolder(sites));
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 240, height: 320 }, serviceWorkers: "block" });
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

/** The game's picture after two seconds of manual ticks. */
async function play(url) {
  await page.goto(url);
  await page.waitForFunction(() => window.ready && window.skiff.loads === 0, null, { timeout: 90_000 });
  const [frames, renderer, bytes] = await page.evaluate(() => {
    const before = window.skiff.frames;
    for (let tick = 0; tick < 120; tick++) window.step();
    return [
      window.skiff.frames - before,
      document.querySelector("canvas").dataset.renderer,
      window.skiff.recording(),
    ];
  });
  assert.deepEqual([frames, renderer], [120, "webgl2"], url);
  assert.equal(Buffer.from(bytes).toString("latin1", 0, 8), "SKIFFRUN");
  return page.locator("canvas").screenshot({ timeout: 90_000 });
}

try {
  const first = await play(`${server.url}/starter/?manual&seed=1`);
  assert(first.equals(await play(`${server.url}/starter/?manual&seed=1`)), "one seed gives two games");
  assert(!first.equals(await play(`${server.url}/starter/?manual&seed=2`)), "two seeds give one game");

  const shapes = await play(`${server.url}/gallery/?manual&seed=1&example=shapes`);
  assert.equal(await page.locator("#stage canvas").count(), 1, "the game is not in its PAGE's element");
  assert(
    !shapes.equals(await play(`${server.url}/gallery/?manual&seed=1&example=text`)),
    "a parameter is ignored",
  );

  for (const url of [`${pathToFileURL(`${sites}/moved.html`)}?manual`, `${server.url}/moved/?manual`]) {
    await play(url);
    assert.equal(await page.title(), "Hello");
    assert.match(await page.content(), /#123456/);
  }
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
  server.close();
}
