// The game's stored items. They live in localStorage, which is written with no wait and shared by tabs.

import { connect } from "./database.js";
import { ignore, listen } from "./dom.js";
import { STORAGE_CHANGED } from "./events.js";
import {
  afterJobs,
  dropLarge,
  fetchIfLarge,
  LARGE_BYTES,
  largeBytes,
  MARKER,
  unwrittenNames,
  writeLarge,
} from "./large_items.js";
import { finishWrites, keepReserve, waiting, writeLate } from "./late_writes.js";
import { persistNewSave, persistOldSaves } from "./persistence.js";
import { postText } from "./program.js";
import { bytesToText, keyOf, namesUnder, textToBytes } from "./storage_keys.js";

/** How many times this tab has changed an item. */
export let changeCount = 0;

export function watchStorage() {
  listen(window, "storage", async (/** @type {StorageEvent} */ { key, newValue }) => {
    if (!key?.startsWith(keyOf())) return;
    const name = key.slice(keyOf().length);
    if (newValue?.[0] === MARKER) await afterJobs(() => fetchIfLarge(name));
    postText(STORAGE_CHANGED, name);
  });
  listen(window, "pagehide", finishWrites);
  if (storedNames().length) persistOldSaves();
}

export function storedNames() {
  finishWrites();
  return [...new Set([...namesUnder(keyOf()), ...unwrittenNames()])].sort();
}

/**
 * Throws if the item can't be read now.
 * @param {string} name
 */
export function readItem(name) {
  if (waiting.has(name)) return waiting.get(name);
  const text = localStorage.getItem(keyOf(name));
  const large = largeBytes(name, text);
  if (large || text === null) return large;
  if (text[0] !== MARKER) return textToBytes(text);
  afterJobs(() => fetchIfLarge(name));
  throw new RangeError("the browser's database could not be read");
}

/**
 * @param {string} name
 * @param {Uint8Array} [bytes]
 */
function writeSmall(name, bytes) {
  const oldText = localStorage.getItem(keyOf(name));
  if (bytes) localStorage.setItem(keyOf(name), bytesToText(bytes));
  else localStorage.removeItem(keyOf(name));
  dropLarge(name, oldText);
}

/**
 * Replaces an item, or with no bytes removes it. Throws if the browser refuses.
 * @param {string} name
 * @param {Uint8Array} [bytes]
 */
export function writeItem(name, bytes) {
  const size = bytes?.length ?? 0;
  const oldSize = waiting.has(name) ? waiting.get(name)?.length : localStorage.getItem(keyOf(name))?.length;
  const growth = size - (oldSize ?? -keyOf(name).length);
  if (bytes && size > LARGE_BYTES) {
    finishWrites();
    writeLarge(name, bytes);
  } else if (!writeLate(name, bytes, growth, writeSmall)) {
    finishWrites();
    writeSmall(name, bytes);
    keepReserve();
  }
  // A large item that comes as the tab closes has no time to wait for a connection.
  if (changeCount++ === 0) connect().catch(ignore);
  if (bytes) persistNewSave();
}
