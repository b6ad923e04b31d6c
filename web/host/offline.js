// Decides whether the site keeps a copy of itself for playing offline.

import { script, urlOf } from "./download.js";

/** itch.io serves every upload of every game from a numbered folder of one origin. */
const uploadFolder = /^https?:\/\/[^/]+\/html\/\d{5,}(-\d+)?\//;

/** The copies of uploads take up the storage that the saves of all games there share. */
async function removeCopiesOfUploads() {
  for (const name of await caches.keys()) {
    // As web/service-worker.js names them.
    const [maker, scope] = name.split(" ");
    if (maker !== "skiff" || !uploadFolder.test(scope)) continue;
    const worker = await navigator.serviceWorker.getRegistration(scope);
    if (worker?.scope === scope) await worker.unregister();
    await caches.delete(name);
  }
}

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
    if (uploadFolder.test(location.href)) await removeCopiesOfUploads();
    else if (self === top) await navigator.serviceWorker.register(`${urlOf("sw.js")}?${densitiesInUse()}`);
  } catch {
    // Plain HTTP and sandboxed frames have no service workers, and the game plays as well without.
  }
}
