// Which JavaScript module may import which.

import { posix } from "node:path";

/**
 * In each folder, a module may import only those on earlier lines, so no circle can form.
 * @type {Record<string, string[][]>}
 */
const layers = {
  "web/host": [
    ["database", "dom", "events", "mp3_slices", "pad_layouts", "pixels", "upload_copies"],
    ["rare", "stream"],
    ["download", "stage", "mirror", "voices"],
    ["message", "offline", "sound", "storage_keys"],
    ["program"],
    ["breaks", "channels", "large_items", "late_writes", "persistence", "reload"],
    [
      "gamepads",
      "graphics",
      "history",
      "http",
      "page_script",
      "portal",
      "storage",
      "surroundings",
      "text_entry",
    ],
    ["drafts"],
    ["loads", "pointers", "text", "transfer", "turns"],
    ["access"],
    ["keyboard", "requests"],
    ["loop"],
    ["sockets"],
    ["net"],
    ["imports"],
    ["main"],
  ],
  "web/host/canvas2d": [["memory", "textures"], ["paths", "quads"], ["painter"]],
  "web/host/portals": [["crazygames", "poki"]],
  "web/tools": [
    [
      "child",
      "drafts",
      "files",
      "live-reload",
      "output",
      "pages",
      "rooms",
      "scripts",
      "static",
      "watch",
      "words",
    ],
    ["builder", "listen", "site"],
    ["browser", "window"],
    ["package", "prebundle", "relay", "serve", "write_site"],
  ],
};

/** The folders that have an order. */
export const orderedFolders = Object.keys(layers);

/** @param {string} file */
const layerOf = (file) =>
  layers[posix.dirname(file)]?.findIndex((layer) => layer.includes(posix.basename(file, ".js")));

/**
 * Why `file` may not import `specifier`, or nothing if it may.
 * @param {string} file a path from the root of the checkout, in one of the ordered folders
 * @param {string} specifier as written
 */
export function importFault(file, specifier) {
  const folder = posix.dirname(file);
  if (!specifier.startsWith("."))
    return folder.startsWith("web/host") ? "the host is in every game, and may hold no package" : undefined;
  const imported = posix.join(folder, specifier);
  // A folder within another is a part that is fetched by itself, and takes along what it imports.
  if (posix.dirname(imported) === posix.dirname(folder) && layerOf(imported) === 0) return undefined;
  if (posix.dirname(imported) !== folder) return `${folder} may import only its own modules`;
  const unplaced = [file, imported].find((path) => layerOf(path) < 0);
  if (unplaced) return `${unplaced} has no place in the order of modules, in scripts/lint/import_rules.js`;
  return layerOf(imported) < layerOf(file) ? undefined : "a module may import only those before it";
}
