// Writes a site into a folder that may also hold the maker's own files, such as .git and CNAME.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {Map<string, Buffer | string>} Files */

/** Lists what was written into a folder, which is all that may be removed from it. */
const RECORD = ".skiff-site.json";
const RECORD_VERSION = 1;

/**
 * Other builds may be reading the file, so it appears whole or not at all.
 * @param {string} path
 * @param {Uint8Array | string} contents
 */
export function writeWhole(path, contents) {
  if (holds(path, contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.draft-${process.pid}`);
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

/**
 * @param {string} path
 * @param {Uint8Array | string} contents
 */
function holds(path, contents) {
  return existsSync(path) && readFileSync(path).equals(Buffer.from(contents));
}

/**
 * The files that were written into the folder, if it has a record of them.
 * @param {string} folder
 * @returns {string[] | undefined}
 */
function readRecord(folder) {
  const path = join(folder, RECORD);
  if (!existsSync(path)) return undefined;
  try {
    const { version, files } = JSON.parse(readFileSync(path, "utf8"));
    /** @param {string} file */
    const isInside = (file) => !file.split(/[\\/]/).includes("..");
    if (version === RECORD_VERSION) return files.filter(isInside);
  } catch {
    // The message below serves for every kind of damage.
  }
  throw new Error(`${path} is damaged, or from a newer Skiff. Delete it and try again.`);
}

/**
 * @param {string} folder
 * @param {string[]} files
 */
function writeRecord(folder, files) {
  writeWhole(join(folder, RECORD), `${JSON.stringify({ version: RECORD_VERSION, files }, null, 2)}\n`);
}

/**
 * @param {string} folder
 * @param {string} file
 */
function removeWithEmptyFolders(folder, file) {
  rmSync(join(folder, file), { force: true });
  for (let parent = dirname(file); parent !== dirname(parent); parent = dirname(parent)) {
    const path = join(folder, parent);
    if (!existsSync(path) || readdirSync(path).length > 0) return;
    rmdirSync(path);
  }
}

/**
 * Puts `files` in place of those that were written here before, in their order. Refuses, with nothing changed,
 * to replace a file of the maker's.
 * @param {string} folder
 * @param {Files} files
 */
export function replaceSite(folder, files) {
  mkdirSync(folder, { recursive: true });
  const record = readRecord(folder);
  // A site that has lost its record is still known by its program. It is written over, but nothing is removed.
  const isUnlistedSite =
    !record && readdirSync(folder).some((name) => /^game-[0-9a-f]{10}\.wasm$/.test(name));
  const written = new Set(record);
  for (const [file, contents] of files) {
    const path = join(folder, file);
    if (!isUnlistedSite && !written.has(file) && existsSync(path) && !holds(path, contents))
      throw new Error(`${path} was not written by Skiff, and would be lost. Move it, and try again.`);
  }

  const stale = [...written].filter((file) => !files.has(file));
  // If this run is interrupted, the next still knows all that either has written.
  writeRecord(folder, [...files.keys(), ...stale]);
  for (const [file, contents] of files) writeWhole(join(folder, file), contents);
  for (const file of stale) removeWithEmptyFolders(folder, file);
  writeRecord(folder, [...files.keys()]);
}

/**
 * Adds what hosts need beside a site. Without it, GitHub Pages leaves out every name that starts with "_".
 * @param {string} folder
 */
export function prepareForHosts(folder) {
  if (!existsSync(join(folder, ".nojekyll"))) writeWhole(join(folder, ".nojekyll"), "");
}
