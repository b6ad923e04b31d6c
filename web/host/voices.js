// Plays sounds through Web Audio, which browsers allow only after a gesture.

import { ignore } from "./dom.js";

/** A context takes a moment to start; sounds played this soon after a gesture wait for it. */
const WAKING_MILLISECONDS = 500;

/**
 * @typedef {object} Voice
 * @property {number} sound
 * @property {boolean} loop
 * @property {number[]} levels volume, pitch and pan
 * @property {number} played seconds of the sound that had been played at `since`
 * @property {number} since on the context's clock
 * @property {AudioBufferSourceNode} [source] missing while a loop waits for the first gesture
 * @property {AudioParam[]} [controls] in the order of `levels`
 */

/** @type {AudioContext | undefined} */
let audio;
/** Each has its samples, and its start and end in seconds.
 * @type {Map<number, [AudioBuffer, number, number]>} */
const sounds = new Map();
/** @type {Map<number, Voice>} */
const voices = new Map();
let lastGesture = -1;
/** The time at which the context's clock was found standing though it should run.
 * @type {number | undefined} */
let stalledAt;

/**
 * @param {number} id
 * @param {[AudioBuffer, number, number]} sound
 */
export function addSound(id, sound) {
  sounds.set(id, sound);
}

/**
 * @param {number} id
 * @param {Voice} voice
 */
function startVoice(id, voice) {
  const sound = sounds.get(voice.sound);
  if (!audio || !sound) return;
  const [buffer, loopStart, loopEnd] = sound;
  const [gain, playbackRate, pan] = voice.levels;
  const source = new AudioBufferSourceNode(audio, {
    buffer,
    loop: voice.loop,
    loopStart,
    loopEnd,
    playbackRate,
  });
  const amplifier = new GainNode(audio, { gain });
  const panner = new StereoPannerNode(audio, { pan });
  source.connect(amplifier).connect(panner).connect(audio.destination);
  source.onended = () => {
    panner.disconnect();
    if (voices.get(id)?.source === source) voices.delete(id);
  };
  source.start(0, loopStart + (voice.loop ? voice.played % (loopEnd - loopStart) : voice.played));
  voice.since = audio.currentTime;
  voice.source = source;
  voice.controls = [amplifier.gain, source.playbackRate, panner.pan];
}

/** @param {Voice} voice */
function noteProgress(voice) {
  const now = audio?.currentTime ?? 0;
  voice.played += (now - voice.since) * (voice.controls?.[1].value ?? 0);
  voice.since = now;
}

/**
 * After an app switch, iOS can leave a context "interrupted", or "running" with a clock that stands, and then
 * `resume` does nothing. Suspending it first often helps. If not, the next gesture replaces it.
 * @param {AudioContext} context
 */
function checkClock(context) {
  const before = context.currentTime;
  setTimeout(() => {
    if (context !== audio || document.hidden || context.currentTime !== before || stalledAt === before)
      return;
    stalledAt = before;
    context.suspend().then(updateSound, ignore);
  }, WAKING_MILLISECONDS);
}

/** The next context goes on with each voice from where it was. Sounds that never began are too late now. */
function abandonContext() {
  for (const [id, voice] of voices) {
    noteProgress(voice);
    if (!voice.loop && !voice.played) voices.delete(id);
  }
  audio?.close().catch(ignore);
  audio = undefined;
  stalledAt = undefined;
}

/** Lets sound play while the page shows, if the user has allowed that with a gesture. */
export function updateSound() {
  if (!audio && sounds.size && lastGesture >= 0) {
    audio = new AudioContext();
    for (const [id, voice] of voices) startVoice(id, voice);
  }
  if (!audio) return;
  if (document.hidden) {
    audio.suspend().catch(ignore);
    return;
  }
  if (audio.state !== "running") audio.resume().catch(ignore);
  checkClock(audio);
}

/** @param {number} time as `performance.now` gives it */
export function noteGesture(time) {
  lastGesture = time;
  if (audio && audio.currentTime === stalledAt) abandonContext();
  updateSound();
}

/**
 * @param {number} id
 * @param {number} sound
 * @param {number[]} levels
 * @param {boolean} loop
 */
export function playVoice(id, sound, levels, loop) {
  if (!audio) updateSound();
  const waking = audio && performance.now() - lastGesture < WAKING_MILLISECONDS;
  const running = audio?.state === "running" && audio.currentTime !== stalledAt;
  if (!(loop || waking || running) || !levels.every(Number.isFinite)) return;
  const voice = { sound, loop, levels, played: 0, since: 0 };
  voices.set(id, voice);
  startVoice(id, voice);
}

/**
 * @param {number} id
 * @param {number[]} levels as many as are to change
 * @param {number} seconds
 */
export function changeVoice(id, levels, seconds) {
  const voice = voices.get(id);
  if (!voice || !levels.every(Number.isFinite)) return;
  noteProgress(voice);
  voice.levels = levels;
  const now = audio?.currentTime ?? 0;
  for (const [i, control] of voice.controls?.slice(0, levels.length).entries() ?? []) {
    const { value } = control;
    control.cancelScheduledValues(now).setValueAtTime(value, now);
    control.linearRampToValueAtTime(levels[i], now + seconds);
  }
}

/**
 * @param {number} id
 * @param {number} seconds
 */
export function stopVoice(id, seconds) {
  // Even an instant stop fades for a moment, or it would click.
  const fade = Math.max(seconds, 0.005);
  changeVoice(id, [0], fade);
  voices.get(id)?.source?.stop((audio?.currentTime ?? 0) + fade);
  voices.delete(id);
}

/** @param {number} id */
export function forgetSound(id) {
  sounds.delete(id);
}

export function stopAllVoices() {
  for (const id of voices.keys()) stopVoice(id, 0);
}
