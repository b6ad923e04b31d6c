// What the game has in localStorage.

import { gameId } from "./stage.js";

/** The key of one of the game's items, in localStorage and in IndexedDB. */
export const keyOf = (name = "") => `skiff/${gameId}/${name}`;

/** The key of something that the host notes for itself, which is no item. */
export const noteKey = (name = "") => `skiff-notes/${gameId}/${name}`;

/**
 * The rest of each key that starts with `prefix`; none if the browser blocks storage.
 * @param {string} prefix
 */
export function namesUnder(prefix) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/**
 * Bytes as localStorage holds them, one character each.
 * @param {Uint8Array} bytes
 */
export function bytesToText(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  }
  return text;
}

/** @param {string} text */
export function textToBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {unknown} error */
export function storageFault(error) {
  const { name, message } = /** @type {Error} */ (error ?? {});
  if (name === "QuotaExceededError") return "the browser's storage is full";
  return name === "RangeError" ? message : "the browser blocks storage";
}
