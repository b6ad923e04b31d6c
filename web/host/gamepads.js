// Gamepads send no events, so each frame looks for changes.

import { ignore } from "./dom.js";
import { importPart } from "./download.js";
import { PAD_VALUE } from "./events.js";
import { post } from "./program.js";
import { wakeSound } from "./sound.js";

const MAX_PADS = 4;
/** Pad has the standard layout's 16 buttons, then two directions for each of its four axes. One more
 * value says that it is plugged in. */
const BUTTONS = 16;
const PLUGGED = 24;
const CONTROLS = 25;

const sentValues = new Float32Array(MAX_PADS * CONTROLS);
/** Asking for them takes a sixth of a light frame, so it rests while there is none. */
let anyPad = true;
addEventListener("gamepadconnected", () => (anyPad = true));
/** @type {typeof import("./pad_layouts.js") | undefined} */
let layouts;
let layoutsRequested = false;

/**
 * A pad that the browser has no mapping for is silent until its layouts have been fetched.
 * @param {Gamepad | null} pad
 */
function standardized(pad) {
  if (!pad || pad.mapping === "standard") return pad;
  if (!layoutsRequested) importPart(site.padLayouts).then((part) => (layouts = part), ignore);
  layoutsRequested = true;
  return layouts?.inStandardLayout(pad) ?? null;
}

/**
 * @param {import("./pad_layouts.js").StandardPad} pad
 * @param {number} control
 */
function readControl(pad, control) {
  if (control === PLUGGED) return 1;
  if (control < BUTTONS) return pad.buttons[control]?.value ?? 0;
  const axis = pad.axes[(control - BUTTONS) >> 1] ?? 0;
  return Math.max(0, control % 2 ? axis : -axis);
}

export function pollGamepads() {
  if (!anyPad) return;
  anyPad = false;
  /** @type {(import("./pad_layouts.js").StandardPad | null)[]} */
  let pads = [];
  try {
    const found = navigator.getGamepads();
    anyPad = found.some(Boolean);
    pads = found.map(standardized);
  } catch {
    // A frame may be denied them, and some browsers have none on plain HTTP.
  }
  for (let i = 0; i < sentValues.length; i++) {
    const id = Math.floor(i / CONTROLS);
    const control = i % CONTROLS;
    const pad = pads[id];
    // Rounding keeps a resting stick's noise out of recordings.
    const value = pad ? Math.round(readControl(pad, control) * 64) / 64 : 0;
    if (value === sentValues[i]) continue;
    sentValues[i] = value;
    post(PAD_VALUE, id, control, [value]);
    if (control < BUTTONS) wakeSound();
  }
}

/** @param {string} request the text of Request::Rumble */
export function rumble(request) {
  const [pad, duration, heavy, light] = request.split(",").map(Number);
  const effect = { duration, strongMagnitude: heavy / 100, weakMagnitude: light / 100 };
  if (anyPad)
    navigator.getGamepads()[pad]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(ignore);
}
