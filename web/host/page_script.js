// The maker's own JavaScript module: the game's calls to it, and its events.

import { ANSWER, deliver, ENDED, MOST_MESSAGE_BYTES, TEXT_MESSAGE, TOO_LARGE } from "./channels.js";
import { urlOf } from "./download.js";

const MOST_WAITING_EVENTS = 1000;

/** @type {Promise<Record<string, unknown>> | undefined} */
let loading;
/** @type {import("./channels.js").Channel | undefined} */
let listener;
/** @type {string[]} */
const waiting = [];

function passEvents() {
  const channel = listener;
  if (channel && !channel.ended) for (const event of waiting.splice(0)) deliver(channel, TEXT_MESSAGE, event);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function emit(name, value) {
  const event = JSON.stringify([`${name}`, value]);
  if (event.length > MOST_MESSAGE_BYTES) throw new RangeError(`The event "${name}" is over 1 MiB.`);
  if (waiting.push(event) > MOST_WAITING_EVENTS) waiting.shift();
  passEvents();
}

export function startScript() {
  const file = site.pageScript;
  if (!file) return;
  loading = import(urlOf(file)).then((script) => {
    script.default?.({ emit });
    return script;
  });
  loading.catch(console.error);
}

/** @param {import("./channels.js").Channel} channel */
export function listenToScript(channel) {
  listener = channel;
  passEvents();
}

/**
 * @param {import("./channels.js").Channel} channel
 * @param {string} name
 * @param {string} argument as JSON
 */
export async function callScript(channel, name, argument) {
  try {
    const script = await loading;
    if (!script) throw new Error("there is no page script");
    const called = script[name];
    if (typeof called !== "function") throw new Error(`the page script exports no function "${name}"`);
    const answer = JSON.stringify(await called(JSON.parse(argument))) ?? "null";
    if (answer.length > MOST_MESSAGE_BYTES) throw new Error(TOO_LARGE);
    deliver(channel, ANSWER, answer);
  } catch (error) {
    deliver(channel, ENDED, error instanceof Error ? error.message : `${error}`);
  }
}
