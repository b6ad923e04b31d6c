// Makes a program's download smaller by putting similar functions side by side: gzip finds repeats only within
// the last 32 KB, and a linker's order scatters them.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Functions are compared by the runs of this many bytes that they share. */
const runLength = 6;
/** A run in more functions than this is always near, so it says nothing about the order. */
const commonRun = 200;
const reach = 28000;

/**
 * The function bodies of a WebAssembly module.
 * @param {Buffer} wasm
 */
function bodiesOf(wasm) {
  const codeSection = 10;
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += (wasm[at] & 127) * scale;
      if (!(wasm[at++] > 127)) return value;
    }
  };
  const block = () => {
    const size = number();
    at += size;
    return wasm.subarray(at - size, at);
  };
  while (at < wasm.length && wasm[at++] !== codeSection) block();
  if (at >= wasm.length) return [];
  number();
  return Array.from({ length: number() }, block);
}

/**
 * For each body, the runs in it, each with the list of the bodies that have it.
 * @param {Buffer[]} bodies
 */
function runsOf(bodies) {
  /** @type {Map<string, { users: number[], inReach: number }>} */
  const all = new Map();
  return bodies.map((body, index) => {
    const text = body.toString("latin1");
    const runs = [];
    for (let at = 0; at + runLength <= text.length; ++at) {
      const key = text.slice(at, at + runLength);
      const run = all.get(key) ?? { users: [], inReach: 0 };
      all.set(key, run);
      if (run.users.at(-1) === index) continue;
      run.users.push(index);
      runs.push(run);
    }
    return runs;
  });
}

/**
 * Each body's place in an order in which the next is always the one that most repeats those just before it.
 * @param {Buffer[]} bodies
 */
export function placesBySimilarity(bodies) {
  const runs = runsOf(bodies);
  const scores = new Float64Array(bodies.length);
  const weights = runs.map((own) => (own.length + 20) ** -0.8);
  const places = bodies.map(() => -1);
  /** @type {number[]} */
  const recent = [];
  let recentBytes = 0;
  /** @type {(index: number, step: 1 | -1) => void} */
  const shift = (index, step) => {
    recentBytes += step * bodies[index].length;
    for (const run of runs[index]) {
      run.inReach += step;
      if (run.inReach !== (step > 0 ? 1 : 0) || run.users.length > commonRun) continue;
      for (const user of run.users) scores[user] += (step * weights[user]) / Math.sqrt(run.users.length);
    }
  };
  for (let place = 0; place < bodies.length; ++place) {
    let best = -1;
    for (let index = 0; index < bodies.length; ++index) {
      if (places[index] < 0 && (best < 0 || scores[index] > scores[best])) best = index;
    }
    places[best] = place;
    recent.push(best);
    shift(best, 1);
    while (recentBytes > reach && recent.length > 1) shift(recent.splice(0, 1)[0], -1);
  }
  return places;
}

/** @type {(value: number) => number[]} */
const encoded = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >> 7)]);
/** @param {number[]} bytes */
const sized = (bytes) => [...encoded(bytes.length), ...bytes];

/**
 * A section that names the functions so that they sort by their places.
 * @param {number[]} places
 * @param {number} imports how many functions come before the first that has a body
 */
function nameSection(places, imports) {
  const name = (/** @type {string} */ text) => sized([...Buffer.from(text)]);
  const names = places.flatMap((place, i) => [...encoded(imports + i), ...name(`f${1e7 + place}`)]);
  return Buffer.from([0, ...sized([...name("name"), 1, ...sized([...encoded(places.length), ...names])])]);
}

/**
 * The same program with its functions reordered. One that has names for a debugger, or that Emscripten's
 * wasm-opt cannot take, is returned as it is.
 * @param {Buffer} wasm
 * @param {string} emscripten Emscripten's folder
 */
export function reordered(wasm, emscripten) {
  const folder = mkdtempSync(join(tmpdir(), "skiff-"));
  try {
    const module = new WebAssembly.Module(new Uint8Array(wasm));
    const hasSection = (/** @type {string} */ name) =>
      WebAssembly.Module.customSections(module, name).length > 0;
    if (["name", ".debug_info", "sourceMappingURL"].some(hasSection)) return wasm;
    const imports = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
    const file = join(folder, "game.wasm");
    writeFileSync(file, Buffer.concat([wasm, nameSection(placesBySimilarity(bodiesOf(wasm)), imports)]));

    const binaryen = spawnSync(join(emscripten, "em-config"), ["BINARYEN_ROOT"], { encoding: "utf8" });
    const features = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "simd"];
    const options = ["--reorder-functions-by-name", ...features.map((name) => `--enable-${name}`)];
    const { status } = spawnSync(join(binaryen.stdout.trim(), "bin", "wasm-opt"), [
      file,
      "-o",
      file,
      ...options,
    ]);
    return status === 0 ? readFileSync(file) : wasm;
  } catch {
    return wasm;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
