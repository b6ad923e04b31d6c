// Runs frames while the game shows, and tells it when it has the player's attention.

import { listen } from "./dom.js";
import { FOCUS, RIGGED } from "./events.js";
import { pollGamepads } from "./gamepads.js";
import { forgetKeys } from "./keyboard.js";
import { syncLargeItems } from "./large_items.js";
import { installOffline } from "./offline.js";
import { forgetPointers } from "./pointers.js";
import { guarded, inBreak, manual, post, probe, program, setTurn, stepByHand, tick } from "./program.js";
import { stopAllVoices, updateSound } from "./sound.js";
import { fillsPage, stage } from "./stage.js";
import { watchStorage } from "./storage.js";
import { checkPixelRatio } from "./surroundings.js";
import { inTurn, passTurn, watchTurns } from "./turns.js";

/** One load often leads to another a tick later, so loading has ended only after several quiet frames. */
const QUIET_FRAMES = 4;

let quietFrames = 0;
let focused = true;
let started = false;

/** True on the one frame at which the first screen has all that it needs. */
function justSettled() {
  if (quietFrames >= QUIET_FRAMES) return false;
  quietFrames = probe.loads ? 0 : quietFrames + 1;
  return quietFrames === QUIET_FRAMES;
}

/** @param {number} milliseconds */
function awaitTurn(milliseconds) {
  if (usesSaves) inTurn(() => runFrame(milliseconds));
  else runFrame(milliseconds);
}

/** @param {number} milliseconds */
function runFrame(milliseconds) {
  started = true;
  checkPixelRatio();
  if (!(usesPortal && inBreak)) pollGamepads();
  const running = stage.isConnected && tick(() => program._skiffFrame(milliseconds / 1000));
  if (running) requestAnimationFrame(awaitTurn);
  else stopAllVoices();
  if (running && program._skiffHasChores()) setTimeout(guarded, 0, program._skiffDoChores);
  if (justSettled()) installOffline();
}

/** For a game that others wait for. */
export function runHiddenFrame() {
  if (!document.hidden || !started) return;
  const run = () => tick(() => program._skiffFrame(performance.now() / 1000));
  if (usesSaves) inTurn(run);
  else run();
}

function step() {
  pollGamepads();
  tick(program._skiffStep);
}

function stepUntilReady() {
  step();
  if (justSettled()) window.ready = true;
  else requestAnimationFrame(stepUntilReady);
}

/** @param {boolean} now */
function setFocused(now) {
  // A loss is always sent: a finger can be down on a game that never had the keyboard.
  if (now && focused) return;
  focused = now;
  post(FOCUS, 0, +now);
  if (now) return;
  forgetKeys();
  forgetPointers();
}

function changeVisibility() {
  setFocused(!document.hidden && document.hasFocus());
  updateSound();
  if (!document.hidden || !started) return;
  // A hidden page gets no more frames and may never come back, so the game must hear of it now.
  step();
  if (usesSaves) passTurn();
}

export function watchFocus() {
  listen(window, "blur", () => setFocused(false));
  listen(fillsPage ? window : stage, "focus focusin", () => setFocused(true));
  // The focus may only be moving within the stage, which shows once it has arrived.
  if (!fillsPage) listen(stage, "focusout", () => setTimeout(checkStageFocus));
  listen(document, "visibilitychange", changeVisibility);
}

function checkStageFocus() {
  if (!stage.contains(document.activeElement)) setFocused(false);
}

export async function runLoop() {
  // On someone else's page, "?manual=..." is that page's own parameter.
  const options = new URLSearchParams(location.search);
  const option = options.get("manual");
  if (fillsPage ? option !== null : option === "") {
    stepByHand();
    window.step = step;
    if (usesSaves) await syncLargeItems();
  } else if (usesSaves) {
    watchTurns();
  } else {
    setTurn(true);
  }
  if (usesSaves) watchStorage();
  // A test tool must be able to try a game's records.
  if ((manual || options.get("seed")) && !navigator.webdriver) post(RIGGED);
  requestAnimationFrame(manual ? stepUntilReady : awaitTurn);
}
