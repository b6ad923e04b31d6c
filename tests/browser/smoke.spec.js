// Plays each of the arcade's games with each renderer, in Chromium and in Firefox.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { expect, test } from "./fixture.js";
import { chromiumOptions, findBrowser } from "./support/browsers.js";

const games = readdirSync("games").filter((name) => existsSync(`games/${name}/scenes`));

/** Runs in the page: lets ticks pass, waiting for whatever they load. */
async function runTicks(count) {
  for (let tick = 0; tick < count; tick++) {
    while (window.skiff.loads > 0) await new Promise(requestAnimationFrame);
    window.step();
  }
}

/** Runs in the page: draws a frame, and counts its colours. */
function look() {
  const canvas = document.querySelector("canvas");
  window.step();
  const context = new OffscreenCanvas(64, 64).getContext("2d");
  context.drawImage(canvas, 0, 0, 64, 64);
  const colors = new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
  return { renderer: canvas.dataset.renderer, colors };
}

/** Runs in the page: all that a screen reader could say of it. */
function words() {
  const labels = [...document.querySelectorAll("[aria-label]")].map((each) =>
    each.getAttribute("aria-label"),
  );
  return [document.body.textContent, ...labels].join("\n");
}

async function pressInTurn(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.evaluate(runTicks, 2);
  }
}

/** For each game: where to open it, what to do there, and what it then says that it did not before. */
const plays = {
  minesweeper: ["mode=beginner", (page) => pressInTurn(page, " "), /\d mines? near/],
  sokoban: [
    "level=1",
    (page) => pressInTurn(page, "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight"),
    /Solved!/,
  ],
  platformer: [
    "level=1",
    async (page) => {
      const run = readFileSync("games/platformer/tests/runs/first-steps.run", "utf8");
      let held = "";
      for (const [, ticks, letters] of run.matchAll(/(\d+)([LRJD-]+)/g)) {
        for (const [letter, key] of Object.entries({ L: "ArrowLeft", R: "ArrowRight", J: " " })) {
          if (letters.includes(letter) !== held.includes(letter))
            await page.keyboard[held.includes(letter) ? "up" : "down"](key);
        }
        held = letters;
        await page.evaluate(runTicks, Number(ticks));
      }
    },
    /Level complete!/,
  ],
  bubbles: [
    "mode=arcade",
    async (page) => {
      await page.evaluate(runTicks, 260);
      for (const y of [160, 190, 220]) {
        for (let x = 120; x < 360; x += 24) await page.mouse.click(x, y);
      }
    },
    /Score\W+[1-9]/,
  ],
};

/** Playwright's pages and Puppeteer's agree on all that this uses. */
async function smokeTest(page, sitesUrl, renderer) {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(`${error}`));
  expect(Object.keys(plays).sort()).toEqual(games.sort());
  for (const [game, [query, play, outcome]] of Object.entries(plays)) {
    await page.goto(`${sitesUrl}/skiff-arcade/?game=${game}&${query}&seed=1&manual`);
    await page.waitForFunction(() => window.ready);
    await page.evaluate(runTicks, 30);
    expect(await page.evaluate(words), game).not.toMatch(outcome);
    await play(page);
    const seen = await page.evaluate(look);
    expect(seen.renderer, game).toBe(renderer);
    expect(seen.colors, `colours in ${game}`).toBeGreaterThan(30);
    await page.evaluate(runTicks, 90);
    await expect.poll(() => page.evaluate(words), `${game} is played`).toMatch(outcome);
  }
  expect(errors).toEqual([]);
}

const viewport = { width: 480, height: 360 };

test("every game plays in a Chromium that has no WebGL", async ({ playwright, sitesUrl }) => {
  const browser = await playwright.chromium.launch(chromiumOptions("--disable-3d-apis"));
  try {
    await smokeTest(await browser.newPage({ viewport }), sitesUrl, "canvas2d");
  } finally {
    await browser.close();
  }
});

for (const renderer of ["webgl2", "canvas2d"]) {
  test(`every game plays in Firefox with ${renderer} @long`, async ({ sitesUrl }) => {
    test.slow();
    // Playwright cannot drive the system's Firefox, which has WebGL only on a display.
    const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    let browser;
    try {
      const [number] = await once(display.stdout, "data");
      browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: findBrowser("SKIFF_FIREFOX", ["firefox-esr", "firefox"]),
        headless: false,
        timeout: 120_000,
        env: { ...process.env, DISPLAY: `:${Number(number)}` },
        extraPrefsFirefox: { "webgl.disabled": renderer !== "webgl2" },
        defaultViewport: viewport,
      });
      await smokeTest(await browser.newPage(), sitesUrl, renderer);
    } finally {
      await browser?.close();
      display.kill();
    }
  });
}
