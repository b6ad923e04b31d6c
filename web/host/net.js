// The functions that src/net/web/network.cpp declares.

import { channels, closeChannel, openChannel, takeArrival } from "./channels.js";
import { request } from "./http.js";
import { callScript, listenToScript } from "./page_script.js";
import { callPortal } from "./portal.js";
import { bytesAt, fillInbox, textAt } from "./program.js";
import { connectSocket } from "./sockets.js";

/** @returns {Record<string, (...numbers: number[]) => unknown>} */
export const netFunctions = () => ({
  pageTake: takeArrival,
  pageCloseChannel: closeChannel,
  pageOpenLink: (url) => window.open(textAt(url), "_blank", "noopener"),
  // In the order of NetSetting.
  pageNetSetting: (setting) =>
    fillInbox([site.relay, site.syncTest, site.pageScript, site.portal?.[0]][setting] ?? ""),
  pageRandomBytes: (count) => fillInbox(crypto.getRandomValues(new Uint8Array(count))),
  pageSend: (id, bytes, text) => channels.get(id)?.send?.(text ? textAt(bytes) : bytesAt(bytes).slice()),
  ...(usesSockets && {
    pageConnect: (id, url, keepsRunning) => connectSocket(openChannel(id), textAt(url), !!keepsRunning),
  }),
  ...(usesHttp && {
    pageFetch: (id, method, url, headers, body, timeout, limit, followsRedirects) =>
      request(openChannel(id), {
        method: textAt(method),
        url: textAt(url),
        headers: textAt(headers),
        body: bytesAt(body).slice(),
        timeout,
        limit,
        followsRedirects: !!followsRedirects,
      }),
  }),
  ...(usesScript && {
    pageCallScript: (id, name, argument) => callScript(openChannel(id), textAt(name), textAt(argument)),
    pageListen: (id) => listenToScript(openChannel(id)),
  }),
  ...(usesPortal && { pageCallPortal: (id, name) => callPortal(openChannel(id), textAt(name)) }),
});
