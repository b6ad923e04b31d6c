// The host's side of voices.js, which is fetched with a game's first sound.

import { importPart } from "./download.js";

/** @type {typeof import("./voices.js") | undefined} */
let voices;
/** @type {number | undefined} */
let lastGesture;

export async function prepareSound() {
  if (voices) return voices;
  /** @type {typeof import("./voices.js")} */
  const part = await importPart(site.voices);
  voices ??= part;
  if (lastGesture !== undefined) voices.noteGesture(lastGesture);
  return voices;
}

/** Every gesture counts, because a call or an alarm can stop the sound again at any time. */
export function wakeSound() {
  if (!playsSound || navigator.userActivation?.hasBeenActive === false) return;
  lastGesture = performance.now();
  voices?.noteGesture(lastGesture);
}

export const updateSound = () => voices?.updateSound();

/**
 * Does nothing in a game that has loaded no sound.
 * @param {(part: typeof import("./voices.js")) => void} command
 */
export function withVoices(command) {
  const part = voices;
  part?.later(() => command(part));
}

export const stopAllVoices = () => withVoices((part) => part.stopAllVoices());
