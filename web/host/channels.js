// What has come in for each request, call and socket of src/net/web/network.cpp, until the game takes it.

import { fillInbox } from "./program.js";

/** As in src/platform/network.hpp. */
export const OPENED = 0;
export const TEXT_MESSAGE = 1;
export const BINARY_MESSAGE = 2;
export const ANSWER = 3;
export const ENDED = 4;
export const MOST_MESSAGE_BYTES = 1 << 20;
export const MOST_BACKLOG_BYTES = 8 << 20;
export const TOO_LARGE = "the answer is larger than the limit";
export const UNREACHABLE = "the server could not be reached";
export const BAD_ADDRESS = "the address is not one that can be used";
export const BACKLOG = "too many messages were waiting";
export const LOST = "the connection was lost";
/** So that empty messages count too. */
const BYTES_PER_MESSAGE = 64;

/**
 * @typedef {object} Channel
 * @property {[number, string | Uint8Array, string][]} arrivals kind and status, bytes, and headers
 * @property {number} backlog
 * @property {boolean} [ended]
 * @property {(bytes: string | Uint8Array<ArrayBuffer>) => void} [send]
 * @property {() => void} [close]
 */

/** @type {Map<number, Channel>} */
export const channels = new Map();

/** @param {number} id */
export function openChannel(id) {
  /** @type {Channel} */
  const channel = { arrivals: [], backlog: 0 };
  channels.set(id, channel);
  return channel;
}

/**
 * @param {Channel} channel
 * @param {number} kind
 * @param {string | Uint8Array} bytes
 */
export function deliver(channel, kind, bytes = "", status = 0, headers = "") {
  if (channel.ended) return;
  channel.backlog += bytes.length + BYTES_PER_MESSAGE;
  if (kind < ANSWER && channel.backlog > MOST_BACKLOG_BYTES) {
    deliver(channel, ENDED, BACKLOG);
    return;
  }
  channel.arrivals.push([kind + 8 * status, bytes, headers]);
  channel.ended = kind >= ANSWER;
  if (channel.ended) channel.close?.();
}

/** @param {number} id */
export function takeArrival(id) {
  const channel = channels.get(id);
  const arrival = channel?.arrivals.shift();
  if (!channel || !arrival) return -1;
  channel.backlog -= arrival[1].length + BYTES_PER_MESSAGE;
  fillInbox(arrival[1]);
  fillInbox(arrival[2], 1);
  return arrival[0];
}

/** @param {number} id */
export function closeChannel(id) {
  const channel = channels.get(id);
  if (channel) deliver(channel, ENDED);
  channels.delete(id);
}
