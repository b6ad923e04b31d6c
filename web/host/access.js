// The host's side of the accessible mirror, which is fetched only for games that have one.

import { create, ignore } from "./dom.js";
import { importPart } from "./download.js";
import { ACCESS } from "./events.js";
import { lastPointerTime } from "./pointers.js";
import { post, tickInGesture } from "./program.js";
import { wakeSound } from "./sound.js";
import { embedded, gameTitle, stage, UNSEEN } from "./stage.js";
import { field } from "./text_entry.js";

/** A click this soon after a pointer went up is that pointer's, and the game has already had it. */
const ECHO_MILLISECONDS = 100;

/** @typedef {import("./mirror.js").AccessNode} AccessNode */

/** The nodes of the next mirror, as the program gives them one by one.
 * @type {AccessNode[]} */
export const arrivingNodes = [];
/** @type {AccessNode[]} */
let latestNodes = [];
/** @type {ReturnType<typeof import("./mirror.js").makeMirror> | undefined} */
let mirror;
let mirrorRequested = false;
const announcements = create("div", undefined, `${UNSEEN}pointer-events:none`);

/**
 * @param {number} id
 * @param {number} action an AccessAction
 * @param {Event} [gesture]
 */
function act(id, action, gesture) {
  if (gesture && gesture.timeStamp - lastPointerTime < ECHO_MILLISECONDS) return;
  post(ACCESS, id, action);
  if (!gesture) return;
  wakeSound();
  tickInGesture();
}

async function fetchMirror() {
  mirrorRequested = true;
  mirror = (await importPart(site.mirror)).makeMirror(stage, embedded, act);
  mirror?.show(latestNodes);
}

/** @param {number} count */
export function replaceMirror(count) {
  latestNodes = arrivingNodes.slice(0, count);
  mirror?.show(latestNodes);
  field.setAttribute("aria-label", latestNodes.find((node) => node.focused)?.label || gameTitle);
  if (latestNodes.length && !mirrorRequested) fetchMirror().catch(ignore);
}

/** @param {boolean} backward */
export function tabStaysInGame(backward) {
  return mirror?.keepsTab(backward) ?? !embedded;
}

/** @param {string} text */
export function announce(text) {
  // A new element is read out even when it repeats the last one.
  create("div", announcements).textContent = text;
  if (announcements.children.length > 3) announcements.firstChild?.remove();
}

export function openAccess() {
  announcements.setAttribute("role", "log");
  announcements.setAttribute("aria-live", "polite");
  stage.append(announcements);
}
