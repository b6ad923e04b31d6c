// Asks the browser not to erase the site's storage. Otherwise Safari does after seven days of use without a
// visit, and any browser may when the disk fills.

import { ignore } from "./dom.js";
import { STORAGE_FAILED } from "./events.js";
import { manual, postText } from "./program.js";
import { noteKey } from "./storage_keys.js";

/** As platform::StorageTrouble. */
const EVICTABLE = 1;
const NEWLY_EVICTABLE = 2;

/** Firefox puts the question to the user, where others decide in silence. Nothing but its name tells. */
const prompts = navigator.userAgent.includes("Firefox/");
/** @type {Promise<boolean> | undefined} */
let refusal;
let wroteBefore = false;

/**
 * False also if there is no room to note it, so that nothing is said on every visit.
 * @param {string} name
 */
function firstTime(name) {
  try {
    if (localStorage.getItem(noteKey(name))) return false;
    localStorage.setItem(noteKey(name), "1");
    return true;
  } catch {
    return false;
  }
}

/** Resolves with true if the browser refuses. Plain HTTP and older browsers have no way to ask, so they do. */
async function ask() {
  const { storage } = navigator;
  if (await storage?.persisted?.().catch(ignore)) return false;
  if ((!prompts || firstTime("asked")) && (await storage?.persist?.().catch(ignore))) return false;
  postText(STORAGE_FAILED, "", EVICTABLE);
  return true;
}

/** Call it at the start of a visit that finds saves. That is the only time for a prompt, and only once ever. */
export function persistOldSaves() {
  if (!manual) refusal = ask();
}

/** Call it when the game writes. The one notice waits for that, since then a scene is there to hear it. */
export async function persistNewSave() {
  if (manual || wroteBefore) return;
  wroteBefore = true;
  if (!prompts) refusal ??= ask();
  if ((await refusal) && firstTime("told")) postText(STORAGE_FAILED, "", NEWLY_EVICTABLE);
}
