// The host's side of voices.js, which is fetched with a game's first sound.

import { importPart } from "./download.js";

/** @type {typeof import("./voices.js") | undefined} */
let voices;
/** @type {number | undefined} */
let lastGesture;

/** `addSound` needs this first. */
export async function prepareSound() {
  if (voices) return;
  const part = await importPart(site.voices);
  voices ??= part;
  if (lastGesture !== undefined) voices?.noteGesture(lastGesture);
}

/** Every gesture counts, because a call or an alarm can stop the sound again at any time. */
export function wakeSound() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  lastGesture = performance.now();
  voices?.noteGesture(lastGesture);
}

/** @type {typeof import("./voices.js").addSound} */
export const addSound = (id, sound) => voices?.addSound(id, sound);
/** @param {number} id */
export const forgetSound = (id) => voices?.forgetSound(id);
export const updateSound = () => voices?.updateSound();
export const stopAllVoices = () => voices?.stopAllVoices();
/** @type {typeof import("./voices.js").playVoice} */
export const playVoice = (...parameters) => voices?.playVoice(...parameters);
/** @type {typeof import("./voices.js").changeVoice} */
export const changeVoice = (...parameters) => voices?.changeVoice(...parameters);
/** @type {typeof import("./voices.js").stopVoice} */
export const stopVoice = (...parameters) => voices?.stopVoice(...parameters);
