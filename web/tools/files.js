// The files of a folder, and their media types.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { lookup } from "mime-types";

/** @param {string} path */
export function mediaType(path) {
  return lookup(path) || "application/octet-stream";
}

/**
 * The paths of the plain files under a folder, sorted. Hidden files and links are left out: a link could
 * lead anywhere.
 * @param {string} folder
 * @returns {string[]}
 */
export function listFiles(folder) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith("."))
    .flatMap((entry) => {
      if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
      return listFiles(join(folder, entry.name)).map((file) => `${entry.name}/${file}`);
    })
    .sort();
}
