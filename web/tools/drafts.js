// Which of a game's pictures may stand at 1x for their sharper versions, on a slow line.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** With less art than this, a second download would cost more than it saves. */
const LEAST_BYTES = 150_000;

/**
 * Their paths without ".png".
 * @param {string} assets the folder of built assets
 * @returns {string[]}
 */
export function draftsIn(assets) {
  const list = join(assets, ".skiff-drafts.json");
  let bytes = 0;
  /** Another layout of an atlas, as when it needs more pages at 4x, shows in the size. */
  const isAlike = (/** @type {string} */ stem) => {
    const [plain, ...sharper] = ["", "@2x", "@4x"]
      .map((mark) => join(assets, `${stem}${mark}.png`))
      .filter((path) => existsSync(path))
      .map((path) => readFileSync(path));
    bytes += sharper.at(-1)?.length ?? 0;
    // A PNG's width and height stand at these places.
    return sharper.every((file, i) =>
      [16, 20].every((at) => file.readUInt32BE(at) === plain.readUInt32BE(at) << (i + 1)),
    );
  };
  const stems = existsSync(list) ? JSON.parse(readFileSync(list, "utf8")).filter(isAlike) : [];
  return bytes < LEAST_BYTES ? [] : stems;
}
