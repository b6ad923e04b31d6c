// The scripts of a site, each with all that it imports. prebundle.js puts this module's answer in its place,
// so an installed Skiff needs no esbuild.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @typedef {{main: string, worker: string, parts: Record<string, string>, portals: Record<string, string>}} Scripts */

/** @returns {Promise<Scripts>} */
export async function siteScripts() {
  /** @type {(entry: string, format: import("esbuild").Format) => Promise<string>} */
  const bundle = async (entry, format) => {
    const { outputFiles } = await build({
      absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
      entryPoints: [entry],
      bundle: true,
      format,
      target: "es2022",
      write: false,
      logLevel: "silent",
    });
    return outputFiles[0].text;
  };
  return {
    main: await bundle("host/main.js", "iife"),
    worker: await bundle("service-worker.js", "iife"),
    // Fetched only by the games and devices that need them.
    parts: {
      canvas2d: await bundle("host/canvas2d/painter.js", "esm"),
      mirror: await bundle("host/mirror.js", "esm"),
      rare: await bundle("host/rare.js", "esm"),
      padLayouts: await bundle("host/pad_layouts.js", "esm"),
      voices: await bundle("host/voices.js", "esm"),
    },
    portals: {
      crazygames: await bundle("host/portals/crazygames.js", "esm"),
      poki: await bundle("host/portals/poki.js", "esm"),
    },
  };
}
