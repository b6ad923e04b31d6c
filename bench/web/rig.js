// The server and browser that the web benchmarks share.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/browser/support/browsers.js";
import { listFiles, mediaType } from "../../web/tools/files.js";

/** @type {Record<string, string>} */
export const libraries = {
  pixi: "bench/node_modules/pixi.js/dist/pixi.min.js",
  phaser3: "bench/node_modules/phaser3/dist/phaser.min.js",
  phaser4: "bench/node_modules/phaser/dist/phaser.min.js",
  melon: "bench/node_modules/melonjs/build/index.js",
};

/** What a library's page loads besides. */
const addOns = {
  "pixi-filters": "bench/node_modules/pixi-filters/dist/pixi-filters.js",
  planck: "bench/node_modules/planck/dist/planck.mjs",
  rapier: "bench/node_modules/@dimforge/rapier2d-compat/dist/rapier.mjs",
};

/**
 * Serves, gzipped, a Skiff site under /skiff/, and each peer's page as /LIBRARY.html with the same assets.
 * @param {string} site
 * @param {(library: string) => string} scriptOf the file in bench/peers that a library's page runs
 */
export async function serve(site, scriptOf) {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  /** @type {(prefix: string, folder: string) => void} */
  const addFolder = (prefix, folder) => {
    for (const path of listFiles(folder))
      files.set(prefix + path, gzipSync(readFileSync(join(folder, path))));
  };
  addFolder("/skiff/", site);
  addFolder("/assets/", join(site, readdirSync(site).find((name) => name.startsWith("assets-")) ?? ""));
  addFolder("/peers/", "bench/peers");
  for (const [name, path] of Object.entries(addOns)) files.set(`/${name}.js`, gzipSync(readFileSync(path)));
  for (const [name, path] of Object.entries(libraries)) {
    files.set(`/${name}.js`, gzipSync(readFileSync(path)));
    // melonJS is a module, which its scenes import.
    const sources = { melon: [], pixi: ["pixi", "pixi-filters"] }[name] ?? [name];
    const classic = sources.map((source) => `<script src="/${source}.js"></script>`).join("");
    const scripts = `${classic}<script type="module" src="/peers/${scriptOf(name)}"></script>`;
    files.set(`/${name}.html`, gzipSync(`<!doctype html><body style="margin:0;overflow:hidden">${scripts}`));
  }

  const server = createServer(({ url = "" }, response) => {
    const path = decodeURIComponent(url.split("?")[0]);
    const body = files.get(path);
    if (!body) return response.writeHead(404).end();
    // An isolated page gets a clock that is fine enough for tenths of a millisecond.
    const isolation = {
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    };
    return response
      .writeHead(200, { "content-type": mediaType(path), "content-encoding": "gzip", ...isolation })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}`, files, close: () => server.close().closeAllConnections() };
}

export const launch = () => chromium.launch(chromiumOptions());

/**
 * A page of 800x600 with nothing cached.
 * @param {import("@playwright/test").Browser} browser
 */
export async function newPage(browser) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  page.on("pageerror", (error) => console.error(`${page.url()}: ${error.message}`));
  return page;
}

/**
 * Puts a page behind a line of 1.6 Mbit/s and 150 ms.
 * @param {import("@playwright/test").Page} page
 */
export async function slowDown(page) {
  const line = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", line);
}

/** Runs in the page before its scripts: drops draw calls while `skipDraws` is set. */
export function gateDraws() {
  /** @type {any} */
  const page = globalThis;
  /** @type {(owner: any) => any} */
  const gate = (owner) => {
    for (const name in owner) {
      if (!/^draw(Arrays|Elements)/.test(name)) continue;
      const draw = owner[name];
      owner[name] = function (/** @type {unknown[]} */ ...values) {
        if (!page.skipDraws) draw.apply(this, values);
      };
    }
    return owner;
  };
  gate(WebGL2RenderingContext.prototype);
  const older = gate(WebGLRenderingContext.prototype);
  // WebGL 1 has instanced drawing in an extension.
  const { getExtension } = older;
  older.getExtension = function (/** @type {string} */ name) {
    return gate(getExtension.call(this, name));
  };
}

/**
 * @param {number[]} values
 * @param {number} share 0.5 for the median
 */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];

/** @param {(string | number)[]} cells numbers get two decimals */
export function printRow(...cells) {
  const texts = cells.map((cell) => (typeof cell === "number" ? cell.toFixed(2) : cell));
  console.log(texts.map((text, column) => (column === 0 ? text.padEnd(26) : text.padStart(14))).join(""));
}
