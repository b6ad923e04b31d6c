// Plays sounds through Web Audio, which browsers allow only after a gesture.

import { ignore } from "./dom.js";
import { decodeSlice, indexMp3 } from "./mp3_slices.js";
import { playStream } from "./stream.js";

/** A context takes a moment to start; sounds played this soon after a gesture wait for it. */
const WAKING_MILLISECONDS = 500;
/** As in src/platform/speaker.hpp. */
const STREAMED_SECONDS = 15;
const OPEN_CUTOFF = 20000;

/**
 * @typedef {object} Voice
 * @property {number} sound
 * @property {boolean} loop
 * @property {number} bus
 * @property {number[]} levels volume, pitch and pan
 * @property {number} played seconds of the sound that had been played at `since`
 * @property {number} since on the context's clock
 * @property {{stop(when: number): void, setPitch(pitch: number, seconds: number): void}} [source] missing
 * while a loop waits for the first gesture
 * @property {AudioParam[]} [controls] volume and pan
 */

/** @type {AudioContext | undefined} */
let audio;
/** Opening the device stalls the page for several frames, so that is done before the player's first move.
 * @type {AudioContext | undefined} */
let unused;
/** One that is decoded has its samples, and its start and end in seconds.
 * @type {Map<number, [AudioBuffer, number, number] | import("./stream.js").Stream>} */
const sounds = new Map();
/** @type {Map<number, Voice>} */
const voices = new Map();
/** @type {{volume: number, cutoff: number, input?: GainNode, filter?: BiquadFilterNode}[]} */
const buses = [];
/** @type {(() => void)[]} */
const commands = [];
let lastGesture = -1;
/** During an advert. */
let silenced = false;
/** The time at which the context's clock was found standing though it should run.
 * @type {number | undefined} */
let stalledAt;

/**
 * Decodes a file, or keeps a long MP3 as it is. Returns its samples, and their number in a second.
 * @param {number} id
 * @param {Uint8Array} bytes
 * @param {number} rate
 * @param {(decoded: number) => number[]} rangeOf where the sound itself starts, and its samples
 */
export async function addSound(id, bytes, rate, rangeOf) {
  if (!audio && !unused) {
    unused = new AudioContext();
    unused.suspend().catch(ignore);
  }
  const mp3 = indexMp3(bytes, rate);
  let [first, count] = rangeOf((mp3.starts.length - 1) * mp3.frameSamples);
  if (count > STREAMED_SECONDS * rate) {
    // A file that this browser cannot read fails now.
    await decodeSlice(mp3, first, 1);
    later(() => sounds.set(id, { mp3, first, count }));
  } else {
    const buffer = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.slice().buffer);
    [first, count] = rangeOf(buffer.length);
    later(() => sounds.set(id, [buffer, first / rate, (first + count) / rate]));
  }
  return [count, rate];
}

/**
 * Carries out what the game asks for in order, once its frame is over: making nodes is slow on a phone.
 * @param {() => void} command
 */
export function later(command) {
  if (commands.push(command) > 1) return;
  setTimeout(() => {
    for (const each of commands.splice(0)) each();
  });
}

/**
 * @param {AudioParam} control
 * @param {number} to
 * @param {number} seconds
 */
function ramp(control, to, seconds) {
  const now = audio?.currentTime ?? 0;
  const { value } = control;
  control.cancelScheduledValues(now).setValueAtTime(value, now);
  control.linearRampToValueAtTime(to, now + seconds);
}

/** At half of the context's rate, a filter lets everything through.
 * @param {BaseAudioContext} context
 * @param {number} cutoff */
const frequencyOf = ({ sampleRate }, cutoff) =>
  Math.min(cutoff < OPEN_CUTOFF ? cutoff : Infinity, sampleRate / 2);

/**
 * @param {AudioContext} context
 * @param {number} index
 */
function inputOfBus(context, index) {
  buses[index] ??= { volume: 1, cutoff: OPEN_CUTOFF };
  const bus = buses[index];
  if (bus.input?.context !== context) {
    bus.input = new GainNode(context, { gain: bus.volume });
    // This Q, which is in decibels, makes it a Butterworth filter.
    bus.filter = new BiquadFilterNode(context, { frequency: frequencyOf(context, bus.cutoff), Q: -3.01 });
    bus.input.connect(bus.filter).connect(context.destination);
  }
  return bus.input;
}

/**
 * @param {number} index
 * @param {number} volume
 * @param {number} cutoff
 * @param {number} seconds
 */
export function setBus(index, volume, cutoff, seconds) {
  buses[index] = { ...buses[index], volume, cutoff };
  const { input, filter } = buses[index];
  if (input) ramp(input.gain, volume, seconds);
  if (filter) ramp(filter.frequency, frequencyOf(filter.context, cutoff), seconds);
}

/**
 * @param {number} id
 * @param {Voice} voice
 */
function startVoice(id, voice) {
  const sound = sounds.get(voice.sound);
  if (!audio || !sound) return;
  const { loop, played } = voice;
  const [gain, playbackRate, pan] = voice.levels;
  const amplifier = new GainNode(audio, { gain });
  const panner = new StereoPannerNode(audio, { pan });
  amplifier.connect(panner).connect(inputOfBus(audio, voice.bus));
  const controls = [amplifier.gain, panner.pan];
  const end = () => {
    panner.disconnect();
    if (voices.get(id)?.controls === controls) voices.delete(id);
  };
  voice.since = audio.currentTime;
  voice.controls = controls;
  if (!Array.isArray(sound)) {
    voice.source = playStream(sound, amplifier, loop, played, playbackRate, end);
    return;
  }
  const [buffer, loopStart, loopEnd] = sound;
  const source = new AudioBufferSourceNode(audio, { buffer, loop, loopStart, loopEnd, playbackRate });
  source.connect(amplifier);
  source.onended = end;
  source.start(0, loopStart + (loop ? played % (loopEnd - loopStart) : played));
  voice.source = {
    stop: (when) => source.stop(when),
    setPitch: (pitch, seconds) => ramp(source.playbackRate, pitch, seconds),
  };
}

/** @param {Voice} voice */
function noteProgress(voice) {
  const now = audio?.currentTime ?? 0;
  if (voice.source) voice.played += (now - voice.since) * voice.levels[1];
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
    if (
      context !== audio ||
      silenced ||
      document.hidden ||
      context.currentTime !== before ||
      stalledAt === before
    )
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
    audio = unused ?? new AudioContext();
    unused = undefined;
    for (const [id, voice] of voices) startVoice(id, voice);
  }
  if (!audio) return;
  if (silenced || document.hidden) {
    audio.suspend().catch(ignore);
    return;
  }
  if (audio.state !== "running") audio.resume().catch(ignore);
  checkClock(audio);
}

/** @param {boolean} now */
export function setSilenced(now) {
  silenced = now;
  updateSound();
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
 * @param {number} bus
 */
export function playVoice(id, sound, levels, loop, bus) {
  if (!audio) updateSound();
  const waking = audio && performance.now() - lastGesture < WAKING_MILLISECONDS;
  const running = audio?.state === "running" && audio.currentTime !== stalledAt;
  if (!(loop || waking || running) || !levels.every(Number.isFinite)) return;
  const voice = { sound, loop, bus, levels, played: 0, since: 0 };
  voices.set(id, voice);
  startVoice(id, voice);
}

/**
 * @param {number} id
 * @param {number[]} levels
 * @param {number} seconds
 */
export function changeVoice(id, levels, seconds) {
  const voice = voices.get(id);
  if (!voice || !levels.every(Number.isFinite)) return;
  noteProgress(voice);
  voice.levels = levels;
  voice.source?.setPitch(levels[1], seconds);
  for (const [i, control] of voice.controls?.entries() ?? []) ramp(control, levels[2 * i], seconds);
}

/**
 * @param {number} id
 * @param {number} seconds
 */
export function stopVoice(id, seconds) {
  // Even an instant stop fades for a moment, or it would click.
  const fade = Math.max(seconds, 0.005);
  const voice = voices.get(id);
  if (voice?.controls) ramp(voice.controls[0], 0, fade);
  voice?.source?.stop((audio?.currentTime ?? 0) + fade);
  voices.delete(id);
}

/** @param {number} id */
export function forgetSound(id) {
  sounds.delete(id);
}

export function stopAllVoices() {
  for (const id of voices.keys()) stopVoice(id, 0);
}
