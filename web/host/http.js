// A game's HTTP requests.

import { ANSWER, BAD_ADDRESS, deliver, ENDED, LOST, TOO_LARGE, UNREACHABLE } from "./channels.js";

/**
 * @typedef {object} Job As HttpJob in src/platform/network.hpp.
 * @property {string} method
 * @property {string} url
 * @property {string} headers
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {number} timeout
 * @property {number} limit
 * @property {boolean} followsRedirects
 */

/**
 * Nothing if it is over the limit.
 * @param {Response} response
 * @param {number} limit
 */
async function bodyOf({ body }, limit) {
  const reader = body?.getReader();
  const chunks = [];
  for (let size = 0; ; ) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
}

/**
 * @param {import("./channels.js").Channel} channel
 * @param {Job} job
 */
export async function request(channel, { method, url, headers, body, timeout, limit, followsRedirects }) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), timeout);
  // A browser tells a page no more than how far it came.
  let cause = BAD_ADDRESS;
  try {
    const address = new URL(url, location.href);
    if (!/^https?:$/.test(address.protocol)) throw new Error();
    cause = UNREACHABLE;
    const response = await fetch(address, {
      method,
      headers: [...headers.matchAll(/(.+?): (.*)/g)].map(([, name, value]) => [name, value]),
      body: body.length > 0 ? body : undefined,
      redirect: followsRedirects ? "follow" : "manual",
      signal: control.signal,
    });
    cause = "the server redirected a request that holds a secret";
    if (response.type === "opaqueredirect") throw new Error();
    cause = LOST;
    const bytes = await bodyOf(response, limit);
    const lines = [...response.headers].map(([name, value]) => `${name}: ${value}\n`).join("");
    if (bytes) deliver(channel, ANSWER, bytes, response.status, lines);
    else deliver(channel, ENDED, TOO_LARGE);
  } catch {
    deliver(channel, ENDED, control.signal.aborted ? "the server took too long" : cause);
  }
  clearTimeout(timer);
  control.abort();
}
