// Plays each arcade game on a phone-sized page with the CPU slowed four times, and prints what its frames cost.

import { mkdirSync } from "node:fs";
import { gateDraws, launch, newPage, printRow, quantile, serve } from "./rig.js";

const frames = 600;

/**
 * Each game's address, and its keys as `FRAME:CODE` or `FRAME-FRAME:CODE` while held. They repeat every 150 frames.
 * @type {Record<string, [string, string]>}
 */
const plays = {
  "Minesweeper, Expert": ["minesweeper&mode=expert", "0:Space 60:KeyH 90:Space 100:KeyH 120:Space 130:KeyO"],
  "Sokoban, level 60": [
    "sokoban&level=60",
    "0-15:ArrowLeft 16-30:ArrowUp 31-45:ArrowRight 46-60:ArrowDown 75:KeyH 140:KeyR",
  ],
  "Platformer, level 9": ["platformer&level=9", "0-110:ArrowRight 20-35:Space 60-80:Space 115-145:KeyR"],
  "Bubbles, Arcade": ["bubbles&mode=arcade", "0-70:ArrowLeft 75-145:ArrowRight 30:Space 60:Space 90:Space"],
};

/** Runs in the page before its scripts. Once `byHand` is set, frames come only from `nextFrame`, 1/60 s apart. */
function takeOverFrames() {
  /** @type {any} */
  const page = globalThis;
  const request = page.requestAnimationFrame;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let time = 0;
  page.requestAnimationFrame = (/** @type {FrameRequestCallback} */ run) =>
    page.byHand
      ? waiting.push(run)
      : request((/** @type {number} */ now) => {
          time = now;
          run(now);
        });
  page.nextFrame = () => {
    time += 1000 / 60;
    for (const run of waiting.splice(0)) run(time);
  };
}

/**
 * Runs in the page. Keys are sent from here, so that the time of a tick that they hurry counts too.
 * @param {[string, number]} options
 */
async function playInPage([script, count]) {
  /** @type {any} */
  const page = globalThis;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  const keys = [...script.matchAll(/(\d+)-?(\d*):(\w+)/g)];
  const times = [];
  for (let frame = 0; frame < count; frame++) {
    // A software GPU takes the core from the page while it draws. The last frame is drawn for its picture.
    page.skipDraws = frame < count - 1;
    await new Promise((next) => setTimeout(next, 5));
    const start = performance.now();
    for (const [, first, last, code] of keys) {
      const event = { code, key: code.replace("Key", "").toLowerCase(), bubbles: true, cancelable: true };
      if (frame % 150 === Number(first)) canvas.dispatchEvent(new KeyboardEvent("keydown", event));
      if (frame % 150 === Number(last || first)) canvas.dispatchEvent(new KeyboardEvent("keyup", event));
    }
    page.nextFrame();
    times.push(performance.now() - start);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return times;
}

mkdirSync("build/bench-screenshots", { recursive: true });
const server = await serve("build/web/site/skiff-arcade", () => "");
const browser = await launch();
printRow("ms a frame, CPU slowed 4x", "median", "99%", "worst", "under 8 ms");
for (const [name, [query, script]] of Object.entries(plays)) {
  const page = await newPage(browser);
  await page.addInitScript(gateDraws);
  await page.addInitScript(takeOverFrames);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${server.url}/skiff/index.html?seed=1&game=${query}`);
  await page.waitForFunction("window.skiff?.frames > 0");
  await page.waitForLoadState("networkidle");
  await page.evaluate("window.byHand = true");
  await page.evaluate(playInPage, /** @type {[string, number]} */ (["", 90]));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate(playInPage, /** @type {[string, number]} */ ([script, frames]));
  await page.screenshot({ path: `build/bench-screenshots/${query.split("&")[0]}.png` });
  const share = (100 * times.filter((time) => time < 8).length) / frames;
  printRow(name, quantile(times, 0.5), quantile(times, 0.99), quantile(times, 1), `${share.toFixed(1)}%`);
  await page.close();
}
await browser.close();
server.close();
