// Makes a static site, or one HTML file, from a linked game. cmake/SkiffWeb.cmake runs it:
//   node site.js SETTINGS.json [--single-file]

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { findMinifier, joinModules } from "./bundle.js";
import { listFiles, mediaType } from "./files.js";
import { appManifest, singlePage, sitePage } from "./pages.js";
import { reordered } from "./reorder.js";

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {string} color
 * @property {string} page the game's own HTML template, or ""
 * @property {string} icon
 * @property {string} assets a folder, or ""
 * @property {string} script Emscripten's output; the .wasm file lies beside it
 * @property {string} site the folder to make
 * @property {string} emscripten Emscripten's folder
 * @property {string} cache a folder for work that need not be repeated
 * @property {boolean} minify
 */
/** @typedef {Map<string, Buffer | string>} Files */

/** The names of the files and folders that change with their contents. */
const hashedName = /^\w+-[0-9a-f]{10}(\.\w+)?$/;

/** @param {string} path */
const webFile = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @param {(Buffer | string)[]} parts */
function hashOf(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 10);
}

/**
 * Adds a file under a name that changes with its contents, and returns the name.
 * @param {Files} files
 * @param {string} name
 * @param {Buffer | string} contents
 */
function addHashed(files, name, contents) {
  const hashed = name.replace(".", `-${hashOf([contents])}.`);
  files.set(hashed, contents);
  return hashed;
}

/**
 * Other builds may be reading the file, so it appears whole or not at all.
 * @param {string} path
 * @param {Buffer | string} contents
 */
function writeWhole(path, contents) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}

/**
 * @param {Settings} settings
 * @param {string} script
 */
async function minified(settings, script) {
  if (!settings.minify) return script;
  const cached = join(settings.cache, `${hashOf([script, readFileSync(webFile("tools/bundle.js"))])}.js`);
  if (!existsSync(cached)) writeWhole(cached, (await findMinifier(settings.emscripten)?.(script)) ?? script);
  return readFileSync(cached, "utf8");
}

/** @param {Settings} settings */
function program(settings) {
  const wasm = readFileSync(settings.script.replace(/\.js$/, ".wasm"));
  if (!settings.minify) return wasm;
  const cached = join(settings.cache, `${hashOf([wasm, readFileSync(webFile("tools/reorder.js"))])}.wasm`);
  if (!existsSync(cached)) writeWhole(cached, reordered(wasm, settings.emscripten));
  return readFileSync(cached);
}

/**
 * All that the running game may fetch, the names by which the host finds it, and the host itself.
 * @param {Settings} settings
 */
async function gatherGame(settings) {
  /** @type {Files} */
  const files = new Map();
  const paths = listFiles(settings.assets);
  const contents = paths.map((path) => readFileSync(join(settings.assets, path)));
  const assets = `assets-${hashOf([...paths, ...contents])}/`;
  for (const [i, path] of paths.entries()) files.set(assets + path, contents[i]);

  /** @param {string} name */
  const addModule = async (name) =>
    addHashed(files, name, await minified(settings, joinModules(webFile(`host/${name}`))));
  const names = {
    wasm: addHashed(files, "game.wasm", program(settings)),
    assets,
    canvas2d: await addModule("canvas2d.js"),
    mirror: await addModule("mirror.js"),
  };
  // Emscripten's script ends by offering itself to module loaders, which the page around a game may have.
  const glue = `const startProgram = ((module, exports, define) => {${readFileSync(settings.script, "utf8")}\nreturn startProgram})();`;
  const host = await minified(settings, `${glue}\n${joinModules(webFile("host/main.js"))}`);
  /** @param {object} more */
  const script = (more) => `(site=>{"use strict";${host}\n})(${JSON.stringify({ ...names, ...more })})`;
  return { files, wasm: names.wasm, host, script };
}

/**
 * Some systems install an app only with PNG icons, so those are added where librsvg is at hand.
 * @param {Files} files
 * @param {Settings} settings
 */
function addIcons(files, { icon, cache }) {
  const source = readFileSync(icon);
  if (icon.endsWith(".png")) {
    const sizes = `${source.readUInt32BE(16)}x${source.readUInt32BE(20)}`;
    return [{ src: addHashed(files, "icon.png", source), sizes, type: "image/png" }];
  }
  const icons = [{ src: addHashed(files, "icon.svg", source), sizes: "any", type: "image/svg+xml" }];
  for (const size of ["192", "512"]) {
    const cached = join(cache, `${hashOf([source, size])}.png`);
    if (!existsSync(cached)) {
      const { status, stdout } = spawnSync("rsvg-convert", ["--width", size, "--height", size, icon]);
      if (status !== 0) break;
      writeWhole(cached, stdout);
    }
    icons.push({
      src: addHashed(files, "icon.png", readFileSync(cached)),
      sizes: `${size}x${size}`,
      type: "image/png",
    });
  }
  return icons;
}

/** @param {Settings} settings */
async function writeSite(settings) {
  const { files, wasm, host, script } = await gatherGame(settings);
  const icons = addIcons(files, settings);
  const manifest = addHashed(files, "app.webmanifest", appManifest(settings, icons));
  /** @param {string} version */
  const page = (version) =>
    sitePage(settings, { version, wasm, manifest, icons: icons.map((icon) => icon.src) });
  const version = hashOf([...files.keys(), host, page("")]);
  const urls = [...files.keys()].map((path) => path.split("/").map(encodeURIComponent).join("/"));
  const release = JSON.stringify(JSON.stringify({ version, files: urls }));
  const worker = await minified(settings, readFileSync(webFile("service-worker.js"), "utf8"));

  for (const [path, contents] of files) writeWhole(join(settings.site, path), contents);
  writeWhole(join(settings.site, "game.js"), script({ version }));
  writeWhole(
    join(settings.site, "sw.js"),
    worker.replace('"{{release}}"', () => release),
  );
  writeWhole(join(settings.site, "index.html"), page(version));

  const current = new Set([...files.keys()].map((path) => path.split("/")[0]));
  for (const name of readdirSync(settings.site)) {
    if (hashedName.test(name) && !current.has(name)) rmSync(join(settings.site, name), { recursive: true });
  }
}

/** @param {Settings} settings */
async function writeSingleFile(settings) {
  /** @type {(path: string, contents: Buffer | string) => string} */
  const dataUrl = (path, contents) =>
    `data:${mediaType(path).split(";")[0]};base64,${Buffer.from(contents).toString("base64")}`;
  const { files, script } = await gatherGame(settings);
  const urls = Object.fromEntries([...files].map(([path, contents]) => [path, dataUrl(path, contents)]));
  const icon = dataUrl(settings.icon, readFileSync(settings.icon));
  writeWhole(`${settings.site}.html`, singlePage(settings, script({ files: urls }), icon));
}

const [settingsFile, mode] = process.argv.slice(2);
try {
  await (mode === "--single-file" ? writeSingleFile : writeSite)(
    JSON.parse(readFileSync(settingsFile, "utf8")),
  );
} catch (error) {
  console.error(`The site could not be made: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
