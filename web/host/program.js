// Calls into the WebAssembly program, and its memory.

import { saveFile } from "./dom.js";
import { KEY_DOWN, POINTER_DOWN, TEXT, WHEEL } from "./events.js";
import { showMessage, words } from "./message.js";
import { gameId } from "./stage.js";

/** @type {Program} */
export let program;
export const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @type {WebAssembly.Memory} */
let memory;
/** True while the program has a client for events: from `attach` until a crash. */
let listening = false;
let crashed = false;
let ticking = false;
/** True while only a test's calls of `window.step` move time. */
export let manual = false;
/** False while another tab of this game may be running; see turns.js. */
export let hasTurn = false;
/** True while a portal's advert has the game paused. */
export let inBreak = false;

/** The counters that tests and benchmarks read as `window.skiff`. */
export const probe = { frames: 0, loads: 0, recording: () => bytesAt(program._skiffRecording()).slice() };

/** @param {Program} module Emscripten's, which gains the program's functions once that is instantiated */
export function useProgram(module) {
  program = module;
}

/** @param {WebAssembly.Instance} instance */
export function useMemoryOf(instance) {
  for (const item of Object.values(instance.exports)) {
    if (item instanceof WebAssembly.Memory) memory = item;
  }
}

/** All of the program's memory. A view is good until the program next allocates. */
export function heap() {
  return new Uint8Array(memory.buffer);
}

/**
 * @param {number} address
 * @param {number} count
 */
export function floatsAt(address, count) {
  return [...new Float32Array(memory.buffer, address, count)];
}

/** @param {number} address of a std::string_view */
export function bytesAt(address) {
  const view = new Uint32Array(memory.buffer, address, 2);
  return new Uint8Array(memory.buffer, view[0], view[1]);
}

/** @param {number} address of a std::string_view */
export function textAt(address) {
  const bytes = bytesAt(address);
  return bytes.length ? decoder.decode(bytes) : "";
}

/**
 * Leaves text or bytes for the program's next call to take.
 * @param {string | Uint8Array} value
 */
export function fillInbox(value, place = 0) {
  if (!value.length) return;
  const bytes = typeof value === "string" ? encoder.encode(value) : value;
  const address = program._skiffInbox(place, bytes.length) >>> 0;
  heap().set(bytes, address);
}

/**
 * Stops the game for good, and offers the recording that repeats the crash.
 * @param {unknown} error
 */
export function crash(error) {
  if (crashed) return;
  crashed = true;
  listening = false;
  console.error(error);
  let text = words().crashed;
  try {
    text += ` ${textAt(program._skiffDescribeRecording())}`;
  } catch {
    // The program never started, or is too broken to make a recording either.
  }
  showMessage(text, {
    [words().saveRecording]: () => saveFile(`${gameId}-crash.skiffrun`, probe.recording()),
  });
  if (reloads) window.skiffServer?.crashed();
}

/**
 * Runs a call into the program, unless that has crashed or not yet started.
 * @template Value
 * @param {() => Value} call
 */
export function guarded(call) {
  try {
    return listening ? call() : undefined;
  } catch (error) {
    crash(error);
  }
}

/**
 * Runs a call that may tick the game. In a break it gives true instead, as the game is still there.
 * @template Value
 * @param {() => Value} call
 */
export function tick(call) {
  if (usesPortal && inBreak) return true;
  if (ticking) return;
  ticking = true;
  const value = guarded(call);
  ticking = false;
  return value;
}

/** Lets the game answer a gesture while the browser still allows what only gestures may do. */
export function tickInGesture() {
  if (hasTurn) tick(program._skiffTickInGesture);
}

/** @param {boolean} now */
export function setTurn(now) {
  hasTurn = now;
}

/** @param {boolean} now */
export function setInBreak(now) {
  inBreak = now;
}

export function stepByHand() {
  manual = true;
}

/**
 * Starts sending events. Those that `greet` posts reach the client at once, even in the middle of a tick.
 * @param {() => void} greet
 */
export function connect(greet) {
  const wasTicking = ticking;
  listening = true;
  ticking = false;
  greet();
  ticking = wasTicking;
}

/**
 * Queues an event for the game. The fields are those of src/input/event.hpp.
 * @param {number} type
 * @param {number[]} vectors a.x, a.y, b.x and b.y, or as many as the type has
 * @param {string | Uint8Array} data
 */
export function post(type, id = 0, code = 0, vectors = [], text = "", data = "") {
  // Releases pass, so that nothing stays held.
  if (usesPortal && inBreak && [KEY_DOWN, TEXT, POINTER_DOWN, WHEEL].includes(type)) return;
  const send = () =>
    guarded(() => {
      const [ax = 0, ay = 0, bx = 0, by = 0] = vectors;
      fillInbox(text);
      fillInbox(data, 1);
      program._skiffPost(type, id, code, ax, ay, bx, by);
    });
  // What the game asks for, such as a move of the focus, can fire events before its tick has ended.
  if (ticking) queueMicrotask(send);
  else send();
}

/**
 * @param {number} type
 * @param {string} text
 * @param {string | Uint8Array} [data]
 */
export function postText(type, text, code = 0, data) {
  post(type, 0, code, [], text, data);
}
