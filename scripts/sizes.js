// Prints what the built sites cost to download, and fails if one is over its budget.
//   node scripts/sizes.js [BUDGET...]    starter, code or assets; by default all

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "../web/tools/files.js";

const sites = process.env.SKIFF_SITES ?? "build/web/site";

/** @param {string} path */
const isCode = (path) => /^[^/]+\.(html|js|wasm)$/.test(path);

/**
 * The assets that a screen with two pixels to a point fetches.
 * @param {string} path
 * @param {string[]} all
 */
function isAssetAt2x(path, all) {
  const stem = (/** @type {string} */ name) => name.replace(/@\dx/, "");
  if (!path.startsWith("assets-") || path.includes("@4x")) return false;
  return path.includes("@2x") || !all.some((other) => other.includes("@2x") && stem(other) === path);
}

/** @type {Record<string, [string, string, (path: string, all: string[]) => boolean, number]>} */
const budgets = {
  // The service worker comes after the first screen, and the starter uses none of the optional parts.
  starter: [
    "starter: page, script and program",
    "starter",
    (path) => /^(index\.html|game[^/]*)$/.test(path),
    90,
  ],
  code: ["arcade: all code", "skiff-arcade", isCode, 450],
  assets: ["arcade: all assets at 2x", "skiff-arcade", isAssetAt2x, 1500],
};

for (const chosen of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(budgets)) {
  if (!(chosen in budgets)) throw new Error(`There is no budget "${chosen}".`);
  const [name, site, counts, limit] = budgets[chosen];
  const folder = join(sites, site);
  const all = listFiles(folder);
  const sizes = all
    .filter((path) => counts(path, all))
    .map((path) => gzipSync(readFileSync(join(folder, path)), { level: 9 }).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size, 0) / 1000;
  const fault = sizes.length === 0 ? `  NOT BUILT: ${folder}` : kilobytes > limit ? "  OVER BUDGET" : "";
  console.log(`${name.padEnd(36)}${kilobytes.toFixed(1).padStart(8)} KB gzip of ${limit}${fault}`);
  if (fault) process.exitCode = 1;
}
