// The files of a static site, or one HTML file, for a linked game.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { draftsIn } from "./drafts.js";
import { listFiles, mediaType } from "./files.js";
import { writeWhole } from "./output.js";
import { appManifest, singlePage, sitePage } from "./pages.js";
import { readWords } from "./words.js";

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {string} color
 * @property {string} page the game's own HTML template, or ""
 * @property {string} icon
 * @property {string} assets a folder, or ""
 * @property {string} script Emscripten's output; the .wasm file lies beside it
 * @property {string} site the folder to make
 * @property {string} url the page that links to the game lead to, or ""
 * @property {string} licences a file with those of the code in the program
 * @property {string} cache a folder for work that need not be repeated
 * @property {boolean} minify
 * @property {string} [pageScript] the maker's own module
 * @property {string} [words] a file with the page's texts in other languages
 * @property {string} [relay]
 * @property {string} [portal] a name in web/host/portals
 * @property {boolean} [syncTest]
 */
/** @typedef {import("./output.js").Files} Files */
/** @typedef {import("./scripts.js").Scripts} Scripts */

/** Where the development server has the assets. A page that is open goes on fetching them as they change. */
export const SERVED_ASSETS = "assets/";

/** @param {(Buffer | string)[]} parts */
export function hashOf(parts) {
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
 * The page around a game may read its script in any encoding.
 * @param {object} value
 */
const asciiJson = (value) =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/**
 * Links get their own query, so the address may have none.
 * @param {string} url
 */
function checkedUrl(url) {
  if (!url || /^https?:\/\/[^\s?#]+$/.test(url)) return url;
  throw new Error(
    `the game's URL must start with https:// or http:// and have no "?" or "#", but is ${JSON.stringify(url)}`,
  );
}

/**
 * Adds the files for what is outside the game, and returns what the host must know of it.
 * @param {Files} files
 * @param {Settings} settings
 * @param {Scripts["portals"]} portals
 * @param {string} glue Emscripten's script
 */
async function addOutside(files, settings, portals, glue) {
  const { relay, syncTest, pageScript, portal } = settings;
  if (relay && !/^(wss?:\/)?\/[^\s?#]+$/.test(relay))
    throw new Error(
      `the relay's address must start with wss://, ws:// or /, but is ${JSON.stringify(relay)}`,
    );
  if (portal && !Object.hasOwn(portals, portal))
    throw new Error(
      `there is no portal ${JSON.stringify(portal)}, only ${Object.keys(portals).join(" and ")}`,
    );
  if (portal && !glue.includes("pageCallPortal"))
    throw new Error("a portal must hear when play starts and stops, but the game never calls use<Portal>()");
  if (pageScript && !/\bpage(CallScript|Listen)\b/.test(glue))
    throw new Error("the game has a SCRIPT, but never calls use<PageScript>()");
  return {
    ...(relay && glue.includes("pageNetSetting") && { relay }),
    ...(syncTest && { syncTest: "1" }),
    ...(pageScript && { pageScript: addHashed(files, "script.js", readFileSync(pageScript)) }),
    ...(portal && {
      portal: [portal, addHashed(files, "portal.js", await minified(settings, portals[portal]))],
    }),
  };
}

/**
 * Terser, unlike esbuild, is plain JavaScript, so an installed Skiff has it for each game's own script.
 * @param {Settings} settings
 * @param {string} script
 */
async function minified(settings, script) {
  if (!settings.minify) return script;
  /** @type {import("terser").MinifyOptions} */
  const options = { module: true, ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true } };
  const cached = join(settings.cache, `${hashOf([script, JSON.stringify(options)])}.js`);
  if (!existsSync(cached)) {
    const { minify } = await import("terser");
    writeWhole(cached, (await minify(script, options)).code ?? script);
  }
  return readFileSync(cached, "utf8");
}

/**
 * All that the running game may fetch, the names by which the host finds it, and the host itself.
 * @param {Settings} settings
 * @param {Scripts} scripts
 */
async function gatherGame(settings, { main, worker, parts, portals }, served = false) {
  /** @type {Files} */
  const files = new Map();
  const paths = listFiles(settings.assets);
  const contents = paths.map((path) => readFileSync(join(settings.assets, path)));
  const assets = served ? SERVED_ASSETS : `assets-${hashOf([...paths, ...contents])}/`;
  for (const [i, path] of paths.entries()) files.set(assets + path.normalize(), contents[i]);

  /** @type {Record<string, string>} */
  const names = {
    wasm: addHashed(files, "game.wasm", readFileSync(settings.script.replace(/\.js$/, ".wasm"))),
    assets,
    url: checkedUrl(settings.url),
  };
  for (const [name, part] of Object.entries(parts))
    names[name] = addHashed(files, `${name}.js`, await minified(settings, part));
  // Emscripten's script ends by offering itself to module loaders, which the page around a game may have.
  const glue = `const startProgram = ((module, exports, define) => {${readFileSync(settings.script, "utf8")}\nreturn startProgram})();`;
  // It names only the functions of the page that the program calls.
  const usesSaves = /\bpage(Read|Write|StoredNames)\b/.test(glue);
  const drafts = served ? [] : draftsIn(settings.assets);
  const uses = `const usesSaves = ${usesSaves};
    const usesWidgets = ${/\bpage(EditText|Mirror)\b/.test(glue)};
    const usesPlurals = ${glue.includes("pagePluralForm")};
    const playsSound = ${/\bpage(Play|Change|Stop|SetBus|ForgetSound)\b/.test(glue)};
    const readsAlpha = ${glue.includes("pageAlphaAt")};
    const usesNet = ${/\bpage(CloseChannel|OpenLink|NetSetting|RandomBytes)\b/.test(glue)};
    const usesHttp = ${glue.includes("pageFetch")};
    const usesSockets = ${glue.includes("pageConnect")};
    const usesScript = ${/\bpage(CallScript|Listen)\b/.test(glue)};
    const usesPortal = ${glue.includes("pageCallPortal")};
    const reloads = ${glue.includes("pageFindServer")};
    const hasDrafts = ${drafts.length > 0};
    const checksFonts = ${glue.includes("pageHasFont")};`;
  const host = await minified(settings, `${uses}\n${glue}\n${main}`);
  const outside = await addOutside(files, settings, portals, glue);
  const words = readWords(settings.words);
  /** @param {object} more */
  const script = (more) =>
    `(site=>{"use strict";${host}\n})(${asciiJson({ ...names, ...outside, ...(drafts.length > 0 && { drafts }), words, ...more })})`;
  return { files, wasm: names.wasm, worker, script, words };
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

/**
 * @param {Settings} settings
 * @param {Scripts} scripts
 * @param {boolean} [served] for the development server, whose pages keep no copy for playing offline
 */
export async function siteFiles(settings, scripts, served = false) {
  const { files, wasm, worker, script, words } = await gatherGame(settings, scripts, served);
  const icons = addIcons(files, settings);
  const manifest = addHashed(files, "app.webmanifest", appManifest(settings, icons));
  // A portal keeps its own copies.
  const offline = !served && !settings.portal;
  /** @param {string} version */
  const page = (version) =>
    sitePage(settings, { version, wasm, manifest, icons: icons.map((icon) => icon.src), offline, words });
  const version = hashOf([...files.keys(), script({}), worker, page("")]);
  const urls = [...files.keys()].map((path) => path.split("/").map(encodeURIComponent).join("/"));
  const release = JSON.stringify(JSON.stringify({ version, files: urls }));

  files.set("licences.txt", readFileSync(settings.licences));
  // The page comes last, so that all it names is there when it is.
  files.set("game.js", script({ version }));
  files.set(
    "sw.js",
    (await minified(settings, worker)).replace('"{{release}}"', () => release),
  );
  files.set("index.html", page(version));
  return files;
}

/**
 * @param {Settings} settings
 * @param {Scripts} scripts
 */
export async function singleFile(settings, scripts) {
  /** @type {(path: string, contents: Buffer | string) => string} */
  const dataUrl = (path, contents) =>
    `data:${mediaType(path)};base64,${Buffer.from(contents).toString("base64")}`;
  const { files, script } = await gatherGame(settings, scripts);
  const urls = Object.fromEntries([...files].map(([path, contents]) => [path, dataUrl(path, contents)]));
  const icon = dataUrl(settings.icon, readFileSync(settings.icon));
  return singlePage(settings, script({ files: urls }), icon);
}
