// Times the loop from edit to play for a new game, in a browser and in a window, by the clock on the wall.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/browser/support/browsers.js";
import { NewGame } from "../../tests/browser/support/new_game.js";

const ROUNDS = 5;
const TEN_MINUTES = 36_000;

/** @param {() => Promise<unknown>} work */
async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/**
 * Prints the median of some rounds, and their range.
 * @param {string} name
 * @param {(round: number) => Promise<number>} measure gives seconds
 */
async function report(name, measure, rounds = ROUNDS) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    times.push(await measure(round));
    await sleep(500);
  }
  times.sort((a, b) => a - b);
  const range = rounds > 1 ? `   (${times[0].toFixed(2)} to ${times[rounds - 1].toFixed(2)})` : "";
  console.log(`${name.padEnd(60)}${times[rounds >> 1].toFixed(2).padStart(6)} s${range}`);
}

let edits = 0;
/** @param {NewGame} made */
const changeLine = (made) => made.edit("game.cpp", /star\.move\(.*\)/, `star.move({0, ${3 + ++edits / 64}})`);
/** @param {NewGame} made */
const changePicture = (made) =>
  made.edit(
    "assets/art.atlas/star.svg",
    "</svg>",
    `<rect width="9" height="9" fill="#${Date.now().toString(16).slice(-6)}"/></svg>`,
  );
/** @param {string} file */
const secondsSince = (file) => (Date.now() - statSync(file).mtimeMs) / 1000;

/** Runs in the page before its scripts: counts the pictures that reach the GPU. */
function countPictures() {
  /** @type {any} */
  const page = globalThis;
  const { prototype } = page.WebGL2RenderingContext;
  const { texImage2D } = prototype;
  prototype.texImage2D = function (/** @type {any[]} */ ...values) {
    if (values.at(-1) instanceof page.ImageBitmap) console.log("picture");
    return texImage2D.apply(this, values);
  };
}

/**
 * Runs in the page: plays with a mouse that moves in every tick.
 * @param {number} ticks
 */
function playInPage(ticks) {
  /** @type {any} */
  const page = globalThis;
  Object.assign(page.WebGL2RenderingContext.prototype, { clear() {}, drawElements() {} });
  const canvas = page.document.querySelector("canvas");
  for (let tick = 0; tick < ticks; tick++) {
    const place = { clientX: 240 + 200 * Math.sin(tick / 50), clientY: 300 };
    canvas.dispatchEvent(
      new page.PointerEvent("pointermove", { ...place, pointerType: "mouse", bubbles: true }),
    );
    page.step();
  }
  page.history.replaceState(null, "", "/");
}

/** @param {NewGame} made */
async function inBrowser(made) {
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ viewport: { width: 240, height: 320 } });
  await page.addInitScript(countPictures);
  const picture = () =>
    page.waitForEvent("console", { predicate: (line) => line.text() === "picture", timeout: 0 });
  /** @param {string} time */
  const carriesOn = async (time) => {
    const loaded = page.waitForEvent("framenavigated");
    changeLine(made);
    await loaded;
    await page.waitForFunction(
      `document.querySelector("[role=log]")?.textContent.includes("Carrying on from ${time}")`,
    );
  };

  const start = async () => {
    made.serve("--port", "0");
    await Promise.all([picture(), page.goto((await made.said(/Play at (\S+)/))[1])]);
  };
  await report("web: first `skiff serve`, with the engine in the cache", () => secondsFor(start), 1);
  await report("web: one changed line to playing on", () => secondsFor(() => carriesOn("0:")));
  await report("web: one changed picture to its texture", () =>
    secondsFor(() => Promise.all([picture(), changePicture(made)])),
  );

  await page.goto(`${page.url()}?manual`);
  await page.waitForFunction("window.ready");
  await page.evaluate(playInPage, TEN_MINUTES);
  await report("web: the end of a build to playing on, after ten minutes", async () => {
    await carriesOn("10:");
    return secondsSince(join(made.folder, "build/web-quick/boat.wasm"));
  });
  await browser.close();
  await made.stop();
}

/**
 * A run as src/devtools/carried_run.cpp writes one.
 * @param {Buffer} recording
 */
function carriedRun(recording) {
  const length = [0, 7, 14, 21].map((shift) => ((recording.length >> shift) & 127) | (shift < 21 ? 128 : 0));
  return Buffer.concat([
    Buffer.from("\x13skiff-carried-run 1\0\0\0\0\0\0"),
    Buffer.from(length),
    recording,
    Buffer.alloc(1),
  ]);
}

/** @param {NewGame} made */
async function inWindow(made) {
  /** @param {string} time */
  const carriesOn = (time) => {
    changeLine(made);
    return made.said(new RegExp(`Carrying on from ${time}`));
  };
  await made.openDisplay();
  const start = () => {
    made.serve("--native", ".", "--", "--window", "240x320");
    return made.said(/Playing in a window/);
  };
  await report("native: first `skiff serve --native`", () => secondsFor(start), 1);
  await report("native: one changed line to playing on", () => secondsFor(() => carriesOn("0:")));

  // The monkey plays the ten minutes, and the server finds them as if the game had crashed after them.
  const program = join(made.folder, "build/native-quick/boat");
  const recording = join(made.home, "long.skiffrun");
  made.run(program, "--headless", "--monkey", "--ticks", `${TEN_MINUTES}`, "--record", recording);
  process.kill(+made.run("pgrep", "-P", `${made.server?.pid}`, "-x", "boat"), "SIGKILL");
  await made.said(/has crashed/);
  const folder = readdirSync(made.home).find((name) => name.startsWith("skiff-serve-")) ?? "";
  writeFileSync(join(made.home, folder, "state"), carriedRun(readFileSync(recording)));
  await report("native: the end of a build to playing on, after ten minutes", async () => {
    await carriesOn("10:");
    return secondsSince(program);
  });
}

const [first, made] = [new NewGame(), new NewGame()];
try {
  // Another game fills the cache, unless one has.
  first.serve("--port", "0");
  await first.said(/Play at/);
  await first.stop();
  await inBrowser(made);
  await inWindow(made);
} finally {
  await Promise.all([first.remove(), made.remove()]);
}
