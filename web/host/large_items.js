// localStorage holds only a few megabytes, so a large item lives in IndexedDB and leaves a marker in its place.
// IndexedDB can't be written at once. An item therefore goes to localStorage first, if it fits, and moves
// later. For one that doesn't fit, a token is noted in localStorage and stored with the bytes: once the two
// match, this visit or the next sets the marker.

import { transact } from "./database.js";
import { ignore, listen, prevent } from "./dom.js";
import { STORAGE_FAILED } from "./events.js";
import { postText } from "./program.js";
import { bytesToText, keyOf, namesUnder, noteKey, storageFault, textToBytes } from "./storage_keys.js";

export const LARGE_BYTES = 128 * 1024;
/** A token follows it, so that other tabs see each change. No item in localStorage starts with it. */
export const MARKER = "\u0100";
/** No browser's localStorage takes more. */
const MOST_LOCAL_BYTES = 5 << 20;

/** @typedef {{token: string, bytes: Uint8Array}} Item */
/** Copies of the large items, since IndexedDB cannot answer at once.
 * @type {Map<string, Item>} */
const items = new Map();
/** @type {Promise<unknown>} */
let jobs = Promise.resolve();

const tokenKey = (name = "") => noteKey(`writing/${name}`);
const newToken = () => `${Math.random()}`;
/** A save's second item can do without hurry, and its loss is no news. */
const isCopy = (name = "") => name.endsWith(".copy");

/**
 * Runs a job after all earlier ones. The promise never fails.
 * @param {() => unknown} job
 */
export function afterJobs(job = ignore) {
  jobs = jobs.then(job).catch(ignore);
  return jobs;
}

/**
 * True while this tab's copy of the item is the latest, and is not in place yet.
 * @param {string} name
 */
function isUnwritten(name) {
  return items.has(name) && localStorage.getItem(tokenKey(name)) === items.get(name)?.token;
}

export const unwrittenNames = () => [...items.keys()].filter(isUnwritten);

/**
 * The item's bytes, if it is a large one and this tab has them.
 * @param {string} name
 * @param {string | null} text what localStorage has for it
 */
export function largeBytes(name, text) {
  const item = items.get(name);
  return item && (text === MARKER + item.token || isUnwritten(name)) ? item.bytes : undefined;
}

/**
 * Fetches the item, if it has a marker that this tab has not seen.
 * @param {string} name
 */
export async function fetchIfLarge(name) {
  const text = localStorage.getItem(keyOf(name));
  if (text?.[0] !== MARKER || largeBytes(name, text)) return;
  const bytes = await transact((store) => store.get(keyOf(name)), "readonly");
  // A marker with nothing behind it is damage, which the engine mends from the save's copy.
  if (!isUnwritten(name)) items.set(name, { token: text.slice(1), bytes: bytes ?? new Uint8Array() });
}

/**
 * Moves the item out of localStorage, if it is a large one there. If that fails, it is safe where it is.
 * @param {string} name
 */
async function moveIfLarge(name) {
  const key = keyOf(name);
  const text = localStorage.getItem(key);
  if (!text || text.length <= LARGE_BYTES || isUnwritten(name)) return;
  const item = { token: newToken(), bytes: textToBytes(text) };
  await transact((store) => store.put(item.bytes, key));
  if (localStorage.getItem(key) !== text || isUnwritten(name)) return;
  localStorage.setItem(key, MARKER + item.token);
  items.set(name, item);
}

/**
 * Puts the marker of a write that IndexedDB has taken, unless a later write has come since.
 * @param {string} name
 * @param {string} token
 */
function finishWrite(name, token) {
  if (localStorage.getItem(tokenKey(name)) !== token) return;
  localStorage.setItem(keyOf(name), MARKER + token);
  localStorage.removeItem(tokenKey(name));
}

/**
 * @param {string} name
 * @param {Item} item
 * @param {number} pause milliseconds until the next try, if this one fails
 */
async function sendToDatabase(name, item, pause = 1000) {
  if (items.get(name) !== item || !isUnwritten(name)) return;
  try {
    await transact((store) => {
      store.put(item.token, tokenKey(name));
      return store.put(item.bytes, keyOf(name));
    });
    finishWrite(name, item.token);
  } catch (error) {
    if (isCopy(name)) return;
    postText(STORAGE_FAILED, storageFault(error));
    setTimeout(() => afterJobs(() => sendToDatabase(name, item, Math.min(2 * pause, 60_000))), pause);
  }
}

/**
 * True if localStorage took the item, and still has room for small ones.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function writeAtOnce(name, bytes) {
  if (isCopy(name) || bytes.length > MOST_LOCAL_BYTES) return false;
  try {
    localStorage.setItem(noteKey("room"), " ".repeat(2 * LARGE_BYTES));
    localStorage.setItem(keyOf(name), bytesToText(bytes));
    return true;
  } catch {
    return false;
  } finally {
    localStorage.removeItem(noteKey("room"));
  }
}

/** @param {Event} event */
function askBeforeLeaving(event) {
  if (!unwrittenNames().every(isCopy)) prevent(event);
}

/**
 * Throws if the browser refuses.
 * @param {string} name
 * @param {Uint8Array} bytes which may change once this returns
 */
export function writeLarge(name, bytes) {
  if (writeAtOnce(name, bytes)) {
    localStorage.removeItem(tokenKey(name));
    afterJobs(() => moveIfLarge(name));
    return;
  }
  const item = { token: newToken(), bytes: bytes.slice() };
  localStorage.setItem(tokenKey(name), item.token);
  items.set(name, item);
  listen(window, "beforeunload", askBeforeLeaving);
  afterJobs(() => sendToDatabase(name, item));
}

/**
 * Drops what is left of a large item, now that it is a small one or gone.
 * @param {string} name
 * @param {string | null} oldText what localStorage had for it
 */
export function dropLarge(name, oldText) {
  localStorage.removeItem(tokenKey(name));
  const known = items.delete(name);
  if (!known && oldText?.[0] !== MARKER && (oldText?.length ?? 0) <= LARGE_BYTES) return;
  afterJobs(() =>
    transact((store) => {
      store.delete(tokenKey(name));
      return store.delete(keyOf(name));
    }),
  );
}

/**
 * Ends what closed tabs left half done, and fetches the large items. A failure shows when one is read. Call it
 * in this tab's turn, before the game runs.
 */
export function syncLargeItems() {
  for (const name of namesUnder(tokenKey())) {
    afterJobs(async () =>
      finishWrite(name, await transact((store) => store.get(tokenKey(name)), "readonly")),
    );
  }
  const syncAll = async () => {
    for (const name of namesUnder(keyOf())) {
      await fetchIfLarge(name).catch(ignore);
      afterJobs(() => moveIfLarge(name));
    }
  };
  return afterJobs(syncAll);
}
