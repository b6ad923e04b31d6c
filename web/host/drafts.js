// On a slow line, a picture that the asset step drew at several densities comes first at 1x. The game plays with
// that, and the sharp one takes its place once nothing else is on its way.

import { ignore } from "./dom.js";
import { download, urlOf } from "./download.js";
import { addImage, showsFile } from "./graphics.js";
import { guarded, probe, program } from "./program.js";

/** In bytes a millisecond; about 5 Mbit/s. */
const SLOW_LINE = 600;
let drafts = 0;
let queue = Promise.resolve();

/** Judges by the program's own download. */
function lineIsSlow() {
  const [wasm] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(urlOf(site.wasm)));
  return wasm?.transferSize > 0 && wasm.encodedBodySize < SLOW_LINE * (wasm.responseEnd - wasm.responseStart);
}

/**
 * The path to fetch for an image at first, and how many times smaller that is.
 * @param {string} path
 * @returns {[string, number]}
 */
export function draftOf(path) {
  const [, stem, scale] = /(.*)@([24])x\.png$/.exec(path) ?? [];
  return site.drafts?.includes(stem) && lineIsSlow() ? [`${stem}.png`, Number(scale)] : [path, 1];
}

/**
 * Replaces a texture's draft in time, unless the game has unloaded it. It tries until the file has come.
 * @param {number} texture
 * @param {Blob} draft
 * @param {string} path
 * @param {boolean} smooth
 */
export function sharpenLater(texture, draft, path, smooth) {
  drafts++;
  probe.loads++;
  queue = queue.then(async () => {
    for (let pause = 50; showsFile(texture, draft); ) {
      await new Promise((later) => setTimeout(later, pause));
      if (probe.loads > drafts) continue;
      pause = Math.min(4 * pause, 30_000);
      const sharp = await download(urlOf(site.assets + path))
        .then((response) => response.blob())
        .catch(ignore);
      if (!sharp || !showsFile(texture, draft)) continue;
      // One that is too large for the device leaves the draft.
      await addImage(texture, sharp, smooth).catch(ignore);
      guarded(() => program._skiffInvalidate(false));
      break;
    }
    drafts--;
    probe.loads--;
  });
}
