// A game's WebSockets.

import {
  BACKLOG,
  BAD_ADDRESS,
  BINARY_MESSAGE,
  deliver,
  ENDED,
  LOST,
  MOST_BACKLOG_BYTES,
  MOST_MESSAGE_BYTES,
  OPENED,
  TEXT_MESSAGE,
  TOO_LARGE,
  UNREACHABLE,
} from "./channels.js";
import { runHiddenFrame } from "./loop.js";
import { encoder } from "./program.js";

/** The close code of a connection that broke. */
const BROKEN = 1006;

/** @param {string} url which may be relative to the page */
function socketTo(url) {
  try {
    return new WebSocket(new URL(url, location.href).href.replace(/^http/, "ws"));
  } catch {
    return undefined;
  }
}

/**
 * @param {import("./channels.js").Channel} channel
 * @param {string} url
 * @param {boolean} keepsRunning
 */
export function connectSocket(channel, url, keepsRunning) {
  const socket = socketTo(url);
  if (!socket) return deliver(channel, ENDED, BAD_ADDRESS);
  /** What was sent before it opened.
   * @type {(string | Uint8Array<ArrayBuffer>)[] | undefined} */
  let early = [];
  let earlyBytes = 0;
  socket.binaryType = "arraybuffer";
  channel.send = (bytes) => {
    if ((early ? earlyBytes : socket.bufferedAmount) + bytes.length > MOST_BACKLOG_BYTES)
      return deliver(channel, ENDED, BACKLOG);
    earlyBytes += bytes.length;
    if (early) early.push(bytes);
    else if (socket.readyState === socket.OPEN) socket.send(bytes);
  };
  channel.close = () => early?.length || socket.close(1000);
  socket.onopen = () => {
    for (const bytes of early ?? []) socket.send(bytes);
    early = undefined;
    if (channel.ended) socket.close(1000);
    deliver(channel, OPENED);
  };
  socket.onmessage = ({ data }) => {
    const text = typeof data === "string";
    const bytes = text ? encoder.encode(data) : new Uint8Array(data);
    if (bytes.length > MOST_MESSAGE_BYTES) deliver(channel, ENDED, TOO_LARGE);
    deliver(channel, text ? TEXT_MESSAGE : BINARY_MESSAGE, bytes);
    // A hidden page gets no frames, and its timers crawl, but its messages come at once.
    if (keepsRunning) runHiddenFrame();
  };
  socket.onclose = ({ code, reason }) => {
    if (code === BROKEN) deliver(channel, ENDED, early ? UNREACHABLE : LOST);
    else deliver(channel, ENDED, reason || "the server closed the connection", code);
  };
}
