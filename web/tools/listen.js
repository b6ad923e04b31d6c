// The development server's address.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";

const FIRST_PORT = 8080;
const PORTS_TO_TRY = 20;

/** @param {string} host */
export const isLoopback = (host) => /^(127\.[\d.]+|::1|localhost)$/.test(host);

/**
 * Another site's page can reach a loopback server by pointing its own name at 127.0.0.1, but the name shows.
 * @param {string} header
 */
export function namesThisMachine(header) {
  const name = header.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
  return isIP(name) !== 0 || /(^|\.)localhost$/.test(name);
}

/**
 * Listens on the given port, or else on the first free one from 8080, and returns it.
 * @param {import("node:http").Server} server
 * @param {string} host
 * @param {string} [wanted]
 */
export async function listenOn(server, host, wanted) {
  for (let port = Number(wanted ?? FIRST_PORT); ; port++) {
    try {
      await once(server.listen(port, host), "listening");
      return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
      if (wanted || port >= FIRST_PORT + PORTS_TO_TRY)
        throw new Error(`port ${port} is in use; choose another with --port`);
    }
  }
}

/**
 * The names under which a browser finds the server.
 * @param {string} host
 */
export function namesOf(host) {
  if (host === "127.0.0.1") return ["localhost"];
  if (host !== "0.0.0.0" && host !== "::") return [isIP(host) === 6 ? `[${host}]` : host];
  const others = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return [
    "localhost",
    ...others.filter((one) => one.family === "IPv4" && !one.internal).map((one) => one.address),
  ];
}

/** @param {string} url */
export function openBrowser(url) {
  const opener =
    process.platform === "darwin"
      ? "open"
      : (process.env.DISPLAY || process.env.WAYLAND_DISPLAY) && "xdg-open";
  if (!opener) return;
  const child = spawn(opener, [url], { stdio: "ignore", detached: true });
  child.on("error", () => console.log("No browser could be opened; open the address in one."));
  child.unref();
}
