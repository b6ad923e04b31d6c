// The development server: it builds a game, plays it in a browser or a window, and does so again on each change.

import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { parseArgs } from "node:util";
import { servePages } from "./browser.js";
import { keepBuilding } from "./builder.js";
import { serveWindow } from "./window.js";

const usage = `Usage: node serve.js GAME.serve.json [--host ADDRESS] [--port N] [--open] [--query TEXT] [--sync-test] [-- OPTION...]
The OPTIONs are a native game's command line.`;

/**
 * What cmake/SkiffServe.cmake writes.
 * @typedef {import("./builder.js").Project & {siteSettings?: string, program?: string}} Settings
 */

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      host: { type: "string" },
      port: { type: "string" },
      open: { type: "boolean" },
      "sync-test": { type: "boolean" },
      query: { type: "string" },
    },
  });
  const [file, ...gameOptions] = positionals;
  if (!file) throw new Error(usage);
  /** @type {Settings} */
  const settings = JSON.parse(readFileSync(file, "utf8"));
  const player = settings.siteSettings
    ? await servePages(settings.siteSettings, values)
    : await serveWindow(settings.program ?? "", settings.assets, gameOptions, values["sync-test"]);
  await keepBuilding(settings, player);
}

// Unlike a signal's own ending, this runs the handlers that end the build and the game too.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
  process.on(signal, () => process.exit(128 + constants.signals[signal]));

main().catch((error) => {
  console.error(`serve: ${error.message}`);
  process.exit(2);
});
