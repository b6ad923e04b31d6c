// What the tests of the web host share. They play probe/probe.cpp, which prints what it hears.

import { expect } from "@playwright/test";

/** Waits until the game has printed this line, and forgets all up to it. */
export async function heard(game, line) {
  const matches = (said) => (line instanceof RegExp ? line.test(said) : said === line);
  const place = () => game.output.findIndex(matches);
  await expect.poll(() => (place() < 0 ? game.output : line), { intervals: [20] }).toBe(line);
  game.output.splice(0, place() + 1);
}

export async function openProbe(game, query) {
  await game.open("probe", query);
  await heard(game, "created");
}

/** Opens a page of someone else's, beside the probe's site. */
export async function openPage(game, body, suffix = "") {
  const html = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;background:#0f0">${body}`;
  await game.page.route(/\/other\.html/, (route) => route.fulfill({ contentType: "text/html", body: html }));
  await game.page.goto(`${game.sitesUrl}/other.html${suffix}`);
  await heard(game, "created");
}

/** Points of the probe's picture, and their colours. */
const picture = [
  ["a sprite", 24, 24, [255, 0, 0]],
  ["a sprite", 56, 56, [255, 255, 255]],
  ["a flipped sprite", 104, 24, [0, 255, 0]],
  ["a tinted sprite", 216, 56, [255, 128, 0]],
  ["an added sprite", 264, 24, [255, 64, 64]],
  ["a turned, faint sprite", 56, 104, [160, 32, 32]],
  ["a circle", 120, 120, [255, 255, 0]],
  ["its outline", 152, 120, [255, 0, 255]],
  ["a gradient", 200, 120, [126, 126, 126]],
  ["a rounded corner", 169, 89, [64, 64, 64]],
  ["text", 280, 120, [0, 255, 255]],
];

export async function expectPicture(game) {
  await expect(async () => {
    const seen = await game.pixels(...picture.map(([, x, y]) => ({ x, y })));
    const wrong = picture.flatMap(([name, , , color], i) =>
      color.every((part, channel) => Math.abs(part - seen[i][channel]) <= 4) ? [] : `${name} is ${seen[i]}`,
    );
    expect(wrong).toEqual([]);
  }).toPass({ timeout: 20_000 });
}

/** Hides or shows the page, which a headless browser never does by itself. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Takes the WebGL context away; `window.losing` gives it back. */
export const loseContext = (page) =>
  page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    window.losing = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.losing.loseContext();
    await new Promise((lost) => canvas.addEventListener("webglcontextlost", lost));
  });

/** Has the next page open as in a browser with no WebGL. */
export const withoutWebGl = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  });
