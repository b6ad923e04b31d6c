// Runs each case in Skiff and its peers in turn, and prints what a frame costs. docs/performance.md has the method.

import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gateDraws, launch, newPage, printRow, quantile, serve } from "./rig.js";

/** @typedef {{name: string, path: string, n?: number}} Contender */

/** @type {(name: string, path: string, n?: number) => Contender} */
const contender = (name, path, n) => ({ name, path, n });
const skiffPath = "skiff/index.html?manual";
const skiff = contender("Skiff", skiffPath);
const pixi = contender("PixiJS 8", "pixi.html?");
const melon = contender("melonJS", "melon.html?");
const phasers = [contender("Phaser 3", "phaser3.html?"), contender("Phaser 4", "phaser4.html?")];

/**
 * `exact` is set where all contenders should light the same pixels, rather than only as many.
 * `settle` is how many more steps come before the timing, and `peers` what the names of the peers' scripts end in.
 * @type {Record<string, {scene?: string, n: number, exact?: boolean, settle?: number, peers?: string,
 *   contenders: Contender[]}>}
 */
const cases = {
  sprites: { n: 50_000, exact: true, contenders: [skiff, pixi, ...phasers, melon] },
  nested: { n: 50_000, exact: true, contenders: [skiff, pixi, ...phasers] },
  sorted: { n: 20_000, exact: true, contenders: [skiff, pixi, ...phasers, melon] },
  churn: { n: 20_000, exact: true, contenders: [skiff, pixi, ...phasers, melon] },
  texts: {
    n: 300,
    contenders: [
      skiff,
      ...[pixi, ...phasers, melon].flatMap(({ name, path }) => [
        contender(`${name}, Text`, path),
        contender(`${name}, BitmapText`, `${path}bitmap`),
      ]),
    ],
  },
  survivors: { n: 2000, settle: 150, contenders: [skiff, pixi, ...phasers, melon] },
  particles: { n: 50_000, contenders: [skiff, pixi, ...phasers, melon] },
  tweens: { n: 50_000, contenders: [skiff, ...phasers, melon] },
  bodies: { n: 5000, contenders: [skiff, ...phasers, melon] },
  crowd: {
    n: 2000,
    settle: 300,
    peers: "_physics",
    contenders: [
      skiff,
      contender("Skiff, 20,000", skiffPath, 20_000),
      contender("Skiff, soft", `${skiffPath}&soft=1`, 2000),
      contender("Skiff, soft, 20,000", `${skiffPath}&soft=1`, 20_000),
      ...phasers,
    ],
  },
  rigid: {
    n: 1000,
    settle: 200,
    peers: "_physics",
    contenders: [
      skiff,
      ...phasers,
      contender("planck, with PixiJS", "pixi.html?engine=planck"),
      contender("Rapier, with PixiJS", "pixi.html?engine=rapier"),
    ],
  },
  tiles: {
    n: 1000,
    exact: true,
    contenders: [
      skiff,
      contender("Skiff, 100x100", skiffPath, 100),
      ...phasers,
      contender("Phaser 4, GPU layer", "phaser4.html?gpu"),
    ],
  },
  world: {
    n: 200_000,
    exact: true,
    contenders: [skiff, pixi, ...phasers, contender("Phaser 4, GPU layer", "phaser4.html?gpu"), melon],
  },
  flash: { n: 5000, contenders: [skiff, pixi, ...phasers, melon] },
  // melonJS draws no outline around a masked container.
  effects: { n: 200, contenders: [skiff, pixi, ...phasers] },
  lights: {
    n: 64,
    contenders: [
      skiff,
      contender("Skiff, with shadows", `${skiffPath}&shadows=1`, 64),
      ...phasers,
      contender("Phaser 4, GPU layer", "phaser4.html?gpu"),
      melon,
    ],
  },
  bloom: { n: 200, contenders: [skiff, pixi] },
  growth: {
    scene: "sprites",
    n: 50_000,
    contenders: [50_000, 5000, 500_000].map((n) => contender(`Skiff, ${n}`, skiffPath, n)),
  },
};

/** Runs in the page before its scripts: keeps hold of the program's memory. */
function watchMemory() {
  /** @type {any} */
  const wasm = WebAssembly;
  const { instantiate } = wasm;
  wasm.instantiate = async (/** @type {WebAssembly.Module} */ module, /** @type {object} */ imports) => {
    const instance = await instantiate(module, imports);
    const wasmMemory = Object.values(instance.exports ?? {}).find(
      (each) => each instanceof WebAssembly.Memory,
    );
    Object.assign(globalThis, { wasmMemory });
    return instance;
  };
}

/**
 * Runs in the page: returns the main thread's time in each of many frames. A software GPU can take seconds over a
 * frame, so these do all but their draw calls.
 * @param {number} settle
 */
async function timeInPage(settle) {
  /** @type {any} */
  const page = globalThis;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const gl = /** @type {WebGLRenderingContext} */ (canvas.getContext("webgl2") ?? canvas.getContext("webgl"));
  /** Steps `most` frames, or as many as fit in the time. */
  const timeFrames = async (/** @type {number} */ most, /** @type {number} */ seconds) => {
    const times = [];
    const end = performance.now() + 1000 * seconds;
    while (times.length < most && (performance.now() < end || times.length < 5)) {
      // As in real play, the processor rests between frames.
      await new Promise((next) => setTimeout(next, 5));
      const start = performance.now();
      page.step();
      times.push(performance.now() - start);
      // Reading a pixel waits for the GPU, so that its work disturbs no other frame.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    return times;
  };
  page.skipDraws = true;
  if (settle) await timeFrames(settle, 5);
  await timeFrames(60, 1);
  return timeFrames(200, 2);
}

/** Runs in the page: draws two frames, and returns the second one's time and a coarse copy of its picture. */
function rasteriseInPage() {
  /** @type {any} */
  const page = globalThis;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const gl = /** @type {WebGLRenderingContext} */ (canvas.getContext("webgl2") ?? canvas.getContext("webgl"));
  const pixels = new Uint8Array(800 * 600 * 4);
  page.skipDraws = false;
  let whole = 0;
  for (let frame = 0; frame < 2; frame++) {
    const start = performance.now();
    page.step();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    whole = performance.now() - start;
  }
  gl.readPixels(0, 0, 800, 600, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const blocks = new Array(100 * 75).fill(0);
  for (let i = 0; i < 800 * 600; i++)
    blocks[Math.floor(i / 6400) * 100 + ((i % 800) >> 3)] += pixels[4 * i + 1];
  return { whole, blocks, png: canvas.toDataURL(), bytes: page.wasmMemory?.buffer.byteLength };
}

/**
 * How alike two pictures are, from 0 to 1: by the light in each 8x8 block if `exact`, or else in all.
 * @param {number[]} a
 * @param {number[]} b
 * @param {boolean} [exact]
 */
function likeness(a, b, exact) {
  const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);
  const shared = exact ? sum(a.map((value, i) => Math.min(value, b[i]))) : Math.min(sum(a), sum(b));
  return shared / Math.max(sum(a), sum(b), 1);
}

const { values: options } = parseArgs({
  options: {
    only: { type: "string" },
    who: { type: "string", default: "" },
    rounds: { type: "string", default: "1" },
  },
  strict: false,
});
const chosen = typeof options.only === "string" ? options.only.split(",") : Object.keys(cases);
const shots = "build/bench-screenshots";
mkdirSync(shots, { recursive: true });
const browser = await launch();
console.log(`Chromium ${browser.version()}; milliseconds a frame. The last pictures are in ${shots}/.`);

for (const name of chosen) {
  if (!(name in cases))
    throw new Error(`There is no case "${name}". There are: ${Object.keys(cases).join(", ")}`);
  const { scene = name, n, exact, settle = 0, peers = "" } = cases[name];
  const wanted = new RegExp(`^Skiff|${options.who}`);
  const contenders = cases[name].contenders.filter((each) => wanted.test(each.name));
  const server = await serve(
    `build/web/bench/${scene}`,
    (library) => `${library.replace(/\d/, "")}${peers}.js`,
  );
  /** @type {{main: number[], whole: number, blocks: number[], bytes?: number}[]} */
  const results = contenders.map(() => ({ main: [], whole: 0, blocks: [] }));
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const [i, each] of contenders.entries()) {
      const page = await newPage(browser);
      await page.addInitScript(watchMemory);
      await page.addInitScript(gateDraws);
      const broken = new Promise((_, fail) => page.once("pageerror", fail));
      await page.goto(`${server.url}/${each.path}&case=${scene}&n=${each.n ?? n}`);
      await Promise.race([page.waitForFunction("window.ready"), broken]);
      if (exact && each.path === skiffPath) {
        await page.keyboard.press("r");
        await page.evaluate("window.step()");
      }
      // The pictures come first, while all have had as many ticks.
      if (round === 0) {
        const { png, ...picture } = await page.evaluate(rasteriseInPage);
        Object.assign(results[i], picture);
        writeFileSync(`${shots}/${name}-${each.name.replace(/\W+/g, "-")}.png`, png.split(",")[1], "base64");
      }
      results[i].main.push(...(await page.evaluate(timeInPage, settle)));
      await page.close();
    }
  }
  server.close();

  console.log();
  printRow(`${name}, n = ${n}`, "median", "x Skiff", "99th", "x Skiff", "rasterised", "same picture");
  for (const [i, { main, whole, blocks }] of results.entries()) {
    const alike = contenders[i].n === undefined ? likeness(blocks, results[0].blocks, exact) : undefined;
    const times = [0.5, 0.99].flatMap((share) => [
      quantile(main, share),
      quantile(main, share) / quantile(results[0].main, share),
    ]);
    printRow(contenders[i].name, ...times, whole, alike === undefined ? "" : `${Math.round(100 * alike)}%`);
    if (alike !== undefined && alike < 0.85) {
      console.error(`${contenders[i].name} did not draw the same picture, so its figures do not compare.`);
      process.exitCode = 1;
    }
  }
  if (name === "growth") {
    const [, few, many] = results.map(({ bytes }) => bytes ?? Number.NaN);
    console.log(`Wasm memory grows by ${Math.round((many - few) / 495_000)} bytes a sprite.`);
  }
}
await browser.close();
