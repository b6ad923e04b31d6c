// The scripts of a site, each with all that it imports. prebundle.js puts this module's answer in its place,
// so an installed Skiff needs no esbuild.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @typedef {{main: string, canvas2d: string, mirror: string, worker: string}} Scripts */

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
    canvas2d: await bundle("host/canvas2d.js", "esm"),
    mirror: await bundle("host/mirror.js", "esm"),
    worker: await bundle("service-worker.js", "iife"),
  };
}
