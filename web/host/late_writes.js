// Small writes are made just after the frame that asks for them. The game has been told by then that they worked,
// so a write waits only while there is room in reserve for it.

import { STORAGE_FAILED } from "./events.js";
import { postText } from "./program.js";
import { noteKey, storageFault } from "./storage_keys.js";

/** In characters. Browsers count one as one or two bytes, so only half is promised. */
const RESERVE = 4096;

/** What each item is about to hold; nothing, for one that is being removed.
 * @type {Map<string, Uint8Array | undefined>} */
export const waiting = new Map();
let promised = 0;
/** @type {(() => void)[]} */
const writes = [];

const reserveKey = () => noteKey("reserve");

/** Sets the room aside, if there is that much. */
export function keepReserve() {
  try {
    if (!localStorage.getItem(reserveKey())) localStorage.setItem(reserveKey(), " ".repeat(RESERVE));
  } catch {
    // Writes are then made at once, and the game hears of each that fails.
  }
}

export function finishWrites() {
  for (const write of writes.splice(0)) {
    try {
      try {
        write();
      } catch {
        localStorage.removeItem(reserveKey());
        write();
      }
    } catch (error) {
      postText(STORAGE_FAILED, storageFault(error));
    }
  }
  waiting.clear();
  promised = 0;
}

/**
 * Returns false, having done nothing, if the write can't wait.
 * @param {string} name
 * @param {Uint8Array | undefined} bytes which may change once this returns
 * @param {number} growth how many more characters the storage will hold
 * @param {(name: string, bytes?: Uint8Array) => void} write
 */
export function writeLate(name, bytes, growth, write) {
  const needed = promised + Math.max(growth, 0);
  // A hidden page may get no later task.
  if (document.hidden || needed > RESERVE / 2 || !localStorage.getItem(reserveKey())) return false;
  promised = needed;
  const kept = bytes?.slice();
  waiting.set(name, kept);
  if (writes.push(() => write(name, kept)) === 1) setTimeout(finishWrites);
  return true;
}
