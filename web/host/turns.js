// Tabs of one game take turns to run, so that an update of a save always starts from the latest value.
//
// The browser's locks can't be taken in the middle of a tick, so a tab holds one between ticks too, until
// another asks for it. That alone is not enough, as each tab has its own view of localStorage, which lags. So
// a tab that has written counts up a number there as it hands over, and holds a lock named by that number.
// The next tab waits until its own view shows it, and with it all that was written before.

import { ignore, listen } from "./dom.js";
import { afterJobs, syncLargeItems } from "./large_items.js";
import { finishWrites } from "./late_writes.js";
import { hasTurn, setTurn } from "./program.js";
import { changeCount } from "./storage.js";
import { noteKey } from "./storage_keys.js";

/** In milliseconds. A tab that sits in a debugger stalls this one once, not in every frame. */
const PATIENCE = 5000;

/** @type {BroadcastChannel | undefined} */
let channel;
/** @type {(() => void)[]} */
const waiting = [];
/** @type {(() => void) | undefined} */
let endTurn;
/** @type {(() => void) | undefined} */
let dropNumber;
let wanted = false;
let changesHandedOver = 0;
let numberSeen = -1;

const turnKey = () => noteKey("turn");
const storedNumber = () => Number(localStorage.getItem(turnKey()));
const pause = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Waits for a lock, and gives the function that lets it go.
 * @param {string} name
 * @param {LockMode} mode
 * @returns {Promise<() => void>}
 */
function hold(name, mode) {
  return new Promise((granted, refused) => {
    const keep = () => new Promise((release) => granted(() => release(0)));
    navigator.locks.request(name, { mode }, keep).catch(refused);
  });
}

async function waitForTurn() {
  const lock = hold(turnKey(), "exclusive");
  const ask = () => channel?.postMessage(0);
  ask();
  // A tab that got its turn since may have missed the question.
  const asking = setInterval(ask, 100);
  endTurn = await lock.finally(() => clearInterval(asking));

  const prefix = `${turnKey()}/`;
  const { held = [] } = await navigator.locks.query();
  const numbers = held.map(({ name }) => (name?.startsWith(prefix) ? Number(name.slice(prefix.length)) : 0));
  const latest = Math.max(...numbers);
  for (const end = Date.now() + PATIENCE; storedNumber() < latest && Date.now() < end; ) await pause(1);
}

async function takeTurn() {
  // Plain HTTP and sandboxed frames have no locks, and then the turn never ends.
  await Promise.race([waitForTurn(), pause(PATIENCE)]).catch(ignore);
  try {
    if (numberSeen !== storedNumber()) await syncLargeItems();
    numberSeen = storedNumber();
  } catch {
    // The browser blocks storage, so there is nothing to catch up with.
  }
  setTurn(true);
  for (const run of waiting.splice(0)) run();
  if (wanted || document.hidden) passTurn();
}

async function publishChanges() {
  await afterJobs();
  if (changesHandedOver === changeCount) return;
  changesHandedOver = changeCount;
  numberSeen = storedNumber() + 1;
  localStorage.setItem(turnKey(), `${numberSeen}`);
  dropNumber?.();
  dropNumber = await hold(`${turnKey()}/${numberSeen}`, "shared");
  setTimeout(dropNumber, PATIENCE);
}

/** Lets another tab have its turn, once all that this one wrote is in place. */
export function passTurn() {
  finishWrites();
  const end = endTurn;
  if (!hasTurn || !end) return;
  setTurn(false);
  endTurn = undefined;
  wanted = false;
  publishChanges().catch(ignore).then(end);
}

/**
 * Calls `run` in this tab's turn, which for a lone tab is at once.
 * @param {() => void} run
 */
export function inTurn(run) {
  if (hasTurn) run();
  else if (waiting.push(run) === 1) takeTurn();
}

export function watchTurns() {
  if (!navigator.locks) return;
  channel = new BroadcastChannel(turnKey());
  channel.onmessage = () => {
    wanted = true;
    passTurn();
  };
  // A page that holds a lock is not kept for Back.
  listen(window, "pagehide", () => {
    changesHandedOver = changeCount;
    dropNumber?.();
    passTurn();
  });
}
