// The mouse, its wheel, fingers and pens.

import { focusOn, listen, prevent } from "./dom.js";
import { POINTER_CANCEL, POINTER_DOWN, POINTER_MOVE, POINTER_UP, WHEEL } from "./events.js";
import { post, tickInGesture } from "./program.js";
import { wakeSound } from "./sound.js";
import { embedded, stage } from "./stage.js";
import { field } from "./text_entry.js";

const MAX_TOUCHES = 10;
/** The bit of PointerEvent.buttons for each MouseButton. */
const buttonBits = [1, 4, 2];
const RIGHT = 2;

/** The browser's number for each finger that is down; the engine's is the place here, plus 1.
 * @type {(number | undefined)[]} */
const fingers = Array(MAX_TOUCHES).fill(undefined);
let heldButtons = 0;
/** The browser's number for a pen that landed with its barrel button held.
 * @type {number | undefined} */
let barrelPen;
/** When a pointer last went down or up. A click soon after is its echo, not a screen reader's. */
export let lastPointerTime = -1e9;

/** @param {MouseEvent} event */
function positionOf({ clientX, clientY }) {
  const box = stage.getBoundingClientRect();
  // The page may have scaled the stage with a transform; offsetWidth ignores that, but is rounded.
  const scale = Math.abs(box.width - stage.offsetWidth) < 1 ? 1 : stage.offsetWidth / box.width;
  return [(clientX - box.left) * scale, (clientY - box.top) * scale];
}

/**
 * Browsers report a second button as a move, so presses and releases come from comparing the buttons.
 * @param {PointerEvent} event
 * @param {number} type
 */
function trackMouse(event, type) {
  const position = positionOf(event);
  const controlClick =
    event.buttons === 1 &&
    (heldButtons ? heldButtons === 2 : event.ctrlKey && /Mac/.test(navigator.platform));
  // A drag that began outside the game presses nothing.
  const buttons =
    (controlClick ? 2 : event.buttons) & (event.button < 0 && type !== POINTER_DOWN ? heldButtons : 7);
  const changed = buttons ^ heldButtons;
  heldButtons = type === POINTER_CANCEL ? 0 : buttons;
  if (type === POINTER_CANCEL || !changed) {
    post(type === POINTER_CANCEL ? type : POINTER_MOVE, 0, 0, position);
    return;
  }
  for (const [button, bit] of buttonBits.entries()) {
    if (changed & bit) post(buttons & bit ? POINTER_DOWN : POINTER_UP, 0, button, position);
  }
}

/**
 * @param {PointerEvent} event
 * @param {number} type
 */
function trackFinger(event, type) {
  const place = fingers.indexOf(type === POINTER_DOWN ? undefined : event.pointerId);
  if (place < 0) return;
  fingers[place] = type < POINTER_UP ? event.pointerId : undefined;
  post(type, place + 1, 0, positionOf(event));
}

/**
 * A pen is a finger, but with its barrel button held it is the mouse's right button until it lifts.
 * @param {PointerEvent} event
 * @param {number} type
 */
function trackPen(event, type) {
  if (type === POINTER_DOWN) barrelPen = event.buttons & buttonBits[RIGHT] ? event.pointerId : undefined;
  if (event.pointerId !== barrelPen) return trackFinger(event, type);
  if (type >= POINTER_UP) barrelPen = undefined;
  post(type, 0, type === POINTER_DOWN || type === POINTER_UP ? RIGHT : 0, positionOf(event));
}

/** @param {PointerEvent} event */
function begin(event) {
  // Taking the focus from the text field would close a phone's keyboard.
  if (!stage.contains(document.activeElement) || !document.hasFocus()) focusOn(stage);
  try {
    stage.setPointerCapture(event.pointerId);
  } catch {
    // A pointer that a screen reader simulates cannot be captured, and need not be.
  }
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  // The page around an embedded game scrolls until the player has chosen to play.
  if (embedded && !stage.matches(":focus-within")) return;
  prevent(event);
  const unit = [1, 32, stage.offsetHeight][event.deltaMode];
  post(WHEEL, 0, +event.ctrlKey, [...positionOf(event), event.deltaX * unit, event.deltaY * unit]);
}

/** The engine releases its own pointers when it loses the focus. */
export function forgetPointers() {
  fingers.fill(undefined);
  heldButtons = 0;
  barrelPen = undefined;
}

export function watchPointers() {
  for (const [i, name] of ["down", "move", "up", "cancel"].entries()) {
    const type = POINTER_DOWN + i;
    listen(stage, `pointer${name}`, (/** @type {PointerEvent} */ event) => {
      if (type === POINTER_DOWN) {
        if (event.target === field) return;
        begin(event);
      }
      const isMouse = event.pointerType === "mouse";
      (isMouse ? trackMouse : event.pointerType === "pen" ? trackPen : trackFinger)(event, type);
      if (type !== POINTER_MOVE) lastPointerTime = event.timeStamp;
      // These are the events that browsers count as a gesture.
      if (type === POINTER_UP || (isMouse && type === POINTER_DOWN)) {
        wakeSound();
        tickInGesture();
      }
    });
  }
  listen(stage, "pointerleave", (/** @type {PointerEvent} */ event) => {
    if (event.pointerType === "mouse") trackMouse(event, POINTER_CANCEL);
  });
  listen(stage, "wheel", turnWheel);
  listen(stage, "touchend", wakeSound);
  // On Linux, the middle button would paste whatever text was last selected anywhere.
  listen(stage, "mouseup auxclick", (/** @type {MouseEvent} */ event) => {
    if (event.button === 1 && event.target !== field) prevent(event);
  });
  // No menu, text selection, magnifier or zoom; and the focus stays where the game put it.
  listen(
    stage,
    "contextmenu mousedown touchstart gesturestart",
    (event) => event.target === field || prevent(event),
  );
}
