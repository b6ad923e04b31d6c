// Serves a game's site from memory, and tells its pages of each build. live-reload.js is their side.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { differences, isSwappable } from "./builder.js";
import { mediaType } from "./files.js";
import { isLoopback, listenOn, namesOf, namesThisMachine, openBrowser } from "./listen.js";
import { createRelay } from "./rooms.js";
import { siteScripts } from "./scripts.js";
import { hashOf, SERVED_ASSETS, siteFiles } from "./site.js";
import { answerText, serveFolder } from "./static.js";

/** @typedef {import("node:http").IncomingMessage} Request */
/** @typedef {import("node:http").ServerResponse} Response */

/** For a game whose first build has failed. */
const EMPTY_PAGE =
  '<!doctype html><meta charset="utf-8"><title>Skiff</title><link rel="icon" href="data:,"><body>';

const RELAY_PATH = "/.skiff/relay";

/** @param {Request} request */
function pathOf({ url = "/" }) {
  try {
    return decodeURIComponent(url.split("?")[0].slice(1)) || "index.html";
  } catch {
    return "";
  }
}

/**
 * The builds' news has lines of the game's source, and is for no other site's pages.
 * @param {Request} request
 */
const isFromOwnPage = ({ headers: { origin, host } }) =>
  !origin || origin.replace(/^https?:\/\//, "") === host;

/**
 * @param {string} settingsFile of the site
 * @param {{host?: string, port?: string, open?: boolean, query?: string, "sync-test"?: boolean}} options
 * @returns {Promise<import("./builder.js").Player>}
 */
export async function servePages(settingsFile, options) {
  const host = options.host ?? (process.env.SKIFF_HOST || "127.0.0.1");
  const wantedPort = options.port ?? (process.env.SKIFF_PORT || undefined);
  if (wantedPort !== undefined && !(/^\d+$/.test(wantedPort) && +wantedPort < 65536))
    throw new Error(`"${wantedPort}" is not a port number`);
  /** @returns {import("./site.js").Settings} */
  const readSettings = () => ({
    ...JSON.parse(readFileSync(settingsFile, "utf8")),
    relay: RELAY_PATH,
    syncTest: options["sync-test"],
  });
  const reloader = readFileSync(new URL("live-reload.js", import.meta.url), "utf8");
  // The maker may keep files for the page in the site's folder.
  const answerFromFolder = serveFolder(readSettings().site);

  /** @type {import("./scripts.js").Scripts | undefined} */
  let scripts;
  /** @type {import("./output.js").Files} */
  let files = new Map([["index.html", EMPTY_PAGE]]);
  /** @type {BuildNews} */
  const news = { version: "", errors: "" };
  /** @type {Set<Response>} */
  const pages = new Set();
  /** @param {Response} page */
  const tell = (page) => page.write(`data: ${JSON.stringify(news)}\n\n`);

  const server = createServer((request, response) => {
    const path = pathOf(request);
    const file = files.get(path);
    if (isLoopback(host) && !namesThisMachine(request.headers.host ?? "")) {
      answerText(
        response,
        403,
        "This server answers only to localhost. Start it with --host to allow other names.",
      );
    } else if (path === ".skiff/builds" && !isFromOwnPage(request)) {
      answerText(response, 403, "This is only for the server's own pages.");
    } else if (path === ".skiff/builds") {
      tell(response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" }));
      pages.add(response);
      response.on("close", () => pages.delete(response));
    } else if (path === "index.html") {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
      response.end(
        `${file}<script type="module" id="skiff-server" data-version="${news.version}">${reloader}</script>`,
      );
    } else if (file !== undefined) {
      response.writeHead(200, { "content-type": mediaType(path), "cache-control": "no-store" }).end(file);
    } else {
      answerFromFolder(request, response);
    }
  });
  const relay = createRelay();
  server.on("upgrade", (request, connection, head) => {
    const named = !isLoopback(host) || namesThisMachine(request.headers.host ?? "");
    if (named && isFromOwnPage(request) && request.url?.startsWith(`${RELAY_PATH}/`))
      relay(request, connection, head);
    else connection.destroy();
  });
  const port = await listenOn(server, host, wantedPort);

  return {
    async update(changed) {
      if (!scripts || changed.some((path) => path.endsWith(".js"))) scripts = await siteScripts();
      const fresh = await siteFiles(readSettings(), scripts, true);
      const names = differences(files, fresh);
      if (names.length === 0) return;
      files = fresh;
      const swappable = names.every((name) => name.startsWith(SERVED_ASSETS) && isSwappable(name));
      const assets = names.map((name) => name.slice(SERVED_ASSETS.length));
      news.swap = swappable ? { from: news.version, assets } : undefined;
      news.version = hashOf([...files.values()]);
      for (const page of pages) tell(page);
    },
    showErrors(errors) {
      news.errors = errors;
      for (const page of pages) tell(page);
    },
    announce() {
      const urls = namesOf(host).map(
        (name) => `http://${name}:${port}/${options.query ? `?${options.query}` : ""}`,
      );
      console.log(`\nPlay at ${urls.join(" or ")}   (F5 restarts, F7 marks a loop, Ctrl+C stops the server)`);
      if (`${files.get("game.js")}`.includes(RELAY_PATH))
        console.log(`A native build can join with SKIFF_RELAY=ws://${namesOf(host)[0]}:${port}${RELAY_PATH}`);
      if (options.open) openBrowser(urls[0]);
    },
  };
}
