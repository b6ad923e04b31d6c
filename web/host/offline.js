// Decides whether the site keeps a copy of itself for playing offline.

import { importPart, script, urlOf } from "./download.js";

/** itch.io serves every upload of every game from a numbered folder of one origin. */
const uploadFolder = /^https?:\/\/[^/]+\/html\/\d{5,}(-\d+)?\//;

/** The density of the pictures loaded so far, such as "4". With no sign of one: 1, and what suits the screen. */
function densitiesInUse() {
  const loaded = `${performance.getEntriesByType("resource").map(({ name }) => name)}`;
  return /(?:@|%40)([24])x\./.exec(loaded)?.[1] ?? (devicePixelRatio > 2.25 ? "14" : "12");
}

/**
 * Has the service worker fetch the rest of the site. Only Skiff's own page is an app: a page that embeds or
 * frames the game is not there offline, and the copy of an upload would never be replaced by the next one.
 */
export async function installOffline() {
  if (!script?.hasAttribute("data-offline")) return;
  try {
    if (uploadFolder.test(location.href))
      await (await importPart(site.rare)).removeCopiesOfUploads(uploadFolder);
    else if (self === top) await navigator.serviceWorker.register(`${urlOf("sw.js")}?${densitiesInUse()}`);
  } catch {
    // Plain HTTP and sandboxed frames have no service workers, and the game plays as well without.
  }
}
