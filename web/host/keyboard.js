// Keys, by position and by meaning.

import { tabStaysInGame } from "./access.js";
import { listen, prevent } from "./dom.js";
import { KEY_DOWN, KEY_UP, TEXT } from "./events.js";
import { post, postText, tickInGesture } from "./program.js";
import { wakeSound } from "./sound.js";
import { stage } from "./stage.js";
import { field } from "./text_entry.js";

/** @type {(prefix: string, endings: Iterable<string>) => string[]} */
const named = (prefix, endings) => [...endings].map((ending) => prefix + ending);
/** @type {(names: string) => string[]} */
const list = (names) => names.split(",");

/** KeyboardEvent.code for each USB HID usage from 4 on; the gaps are keys that games do not get. */
const codes = [
  ...named("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ...named("Digit", "1234567890"),
  ...list("Enter,Escape,Backspace,Tab,Space,Minus,Equal,BracketLeft,BracketRight,Backslash,-"),
  ...list("Semicolon,Quote,Backquote,Comma,Period,Slash,CapsLock"),
  ...named("F", [..."123456789", "10", "11", "12"]),
  ...list("-,-,-,Insert,Home,PageUp,Delete,End,PageDown"),
  ...named("Arrow", list("Right,Left,Down,Up")),
  ...named("Numpad", [...list("-,Divide,Multiply,Subtract,Add,Enter"), ..."1234567890", "Decimal"]),
];
/** The same from usage 224 on. */
const modifierCodes = ["Left", "Right"].flatMap((side) =>
  list("Control,Shift,Alt,Meta").map((key) => key + side),
);

/** The `keyCode` of any key that an input method has used. */
const INPUT_METHOD_KEY = 229;

/** @type {Set<number>} */
const heldKeys = new Set();
/** What each key typed when last pressed without Shift.
 * @type {Record<string, string>} */
const unshifted = {};

/** @param {string} code */
function usageOf(code) {
  if (modifierCodes.includes(code)) return 224 + modifierCodes.indexOf(code);
  return codes.includes(code) ? 4 + codes.indexOf(code) : 0;
}

/**
 * Whether the key is for an input method or a text field, and not for the game.
 * @param {KeyboardEvent} event
 */
function isTyping(event) {
  if (event.isComposing) return true;
  const [target] = event.composedPath();
  // Safari ends a composition before the Enter or Escape that ends it arrives, so only the key code tells.
  if (target === field)
    return event.keyCode === INPUT_METHOD_KEY || !/^(Enter|Escape|Tab|ArrowUp|ArrowDown)$/.test(event.key);
  // A maker's page may lay a form of its own over a game that fills it.
  return target instanceof HTMLElement && !stage.contains(target) && target.matches(":read-write,select");
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (isTyping(event)) return;
  const { code, key = "", shiftKey } = event;
  const altGraph = event.getModifierState("AltGraph");
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !altGraph;
  const typed = [...key].length === 1 ? key : "";
  const usage = usageOf(code || key);
  if (key === "Tab" && !tabStaysInGame(shiftKey)) return;

  const lower = typed.toLowerCase();
  if (!altGraph && (!shiftKey || lower !== typed)) unshifted[code] = lower;
  if (usage) {
    heldKeys.add(usage);
    post(KEY_DOWN, unshifted[code]?.codePointAt(0), usage, [+event.repeat]);
  }
  if (typed && !shortcut) postText(TEXT, typed);
  // The function keys that browsers use for reloading, the address bar, menus, full screen and their tools.
  if (usage && usage < 224 && !shortcut && !/^F(5|6|1\d)$/.test(key)) prevent(event);
  wakeSound();
  tickInGesture();
}

/** @param {KeyboardEvent} event */
function release({ code, key }) {
  const released = usageOf(code || key);
  for (const usage of heldKeys) {
    // macOS never reports the release of a key that was pressed with Command.
    if (usage === released || (key === "Meta" && usage < 224)) {
      heldKeys.delete(usage);
      post(KEY_UP, 0, usage);
    }
  }
}

/** The engine releases its own keys when it loses the focus. */
export function forgetKeys() {
  heldKeys.clear();
}

/** @param {EventTarget} target */
export function watchKeyboard(target) {
  listen(target, "keydown", (/** @type {KeyboardEvent} */ event) => stage.isConnected && press(event));
  listen(target, "keyup", release);
}
