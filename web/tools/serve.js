// The development server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { parseArgs, stripVTControlCharacters } from "node:util";
import { answerText, serveFolder } from "./static.js";
import { rebuildOnChange } from "./watch.js";

const usage = `Usage: node serve.js SITE [--host ADDRESS] [--port N] [--open] [--query TEXT] [--watch FOLDER]... [-- COMMAND...]
Serves the folder SITE. When a file under a watched folder changes, it runs COMMAND and reloads the page.`;

const FIRST_PORT = 8080;
const PORTS_TO_TRY = 20;

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      host: { type: "string" },
      port: { type: "string" },
      open: { type: "boolean" },
      query: { type: "string" },
      watch: { type: "string", multiple: true },
    },
  });
  const [site, ...command] = positionals;
  const port = values.port ?? (process.env.SKIFF_PORT || undefined);
  if (!site) throw new Error(usage);
  if (!existsSync(site)) throw new Error(`there is no folder ${site}`);
  if (port !== undefined && !(/^\d+$/.test(port) && +port < 65536))
    throw new Error(`"${port}" is not a port number`);
  return { ...values, site, command, port, host: values.host ?? (process.env.SKIFF_HOST || "127.0.0.1") };
}

/** @param {string} host */
const isLoopback = (host) => /^(127\.[\d.]+|::1|localhost)$/.test(host);

/**
 * Another site's page can reach a loopback server by pointing its own name at 127.0.0.1, but the name shows.
 * @param {string} header
 */
function namesThisMachine(header) {
  const name = header.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
  return isIP(name) !== 0 || /(^|\.)localhost$/.test(name);
}

/**
 * Listens on the given port, or else on the first free one from 8080, and returns it.
 * @param {import("node:http").Server} server
 * @param {string} host
 * @param {string} [wanted]
 */
async function listenOn(server, host, wanted) {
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
function namesOf(host) {
  if (host === "127.0.0.1") return ["localhost"];
  if (host !== "0.0.0.0" && host !== "::") return [isIP(host) === 6 ? `[${host}]` : host];
  const others = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return [
    "localhost",
    ...others.filter((one) => one.family === "IPv4" && !one.internal).map((one) => one.address),
  ];
}

/** @param {string} url */
function openBrowser(url) {
  const opener =
    process.platform === "darwin"
      ? "open"
      : (process.env.DISPLAY || process.env.WAYLAND_DISPLAY) && "xdg-open";
  if (!opener) return;
  const child = spawn(opener, [url], { stdio: "ignore", detached: true });
  child.on("error", () => console.log("No browser could be opened; open the address in one."));
  child.unref();
}

async function main() {
  const options = readOptions();
  const reloader = readFileSync(new URL("live-reload.js", import.meta.url), "utf8");
  const answerFile = serveFolder(
    options.site,
    options.watch ? `<script type="module">${reloader}</script>` : "",
  );
  /** @type {Set<import("node:http").ServerResponse>} */
  const pages = new Set();

  const server = createServer((request, response) => {
    if (isLoopback(options.host) && !namesThisMachine(request.headers.host ?? "")) {
      answerText(
        response,
        403,
        "This server answers only to localhost. Start it with --host to allow other names.",
      );
    } else if (request.url === "/.skiff/builds") {
      response
        .writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" })
        .flushHeaders();
      pages.add(response);
      response.on("close", () => pages.delete(response));
    } else {
      answerFile(request, response);
    }
  });
  const port = await listenOn(server, options.host, options.port);
  const urls = namesOf(options.host).map(
    (name) => `http://${name}:${port}/${options.query ? `?${options.query}` : ""}`,
  );
  if (options.watch && options.command.length > 0) {
    await rebuildOnChange(options.watch, options.command, (errors) => {
      console.log(errors ? "The build failed; the page shows why." : "Built; reloading the page.");
      for (const page of pages)
        page.write(`data: ${JSON.stringify(stripVTControlCharacters(errors).slice(-20_000))}\n\n`);
    });
  }
  console.log(`\nPlay at ${urls.join(" or ")}   (Ctrl+C stops the server)`);
  if (options.open) openBrowser(urls[0]);
}

main().catch((error) => {
  console.error(`serve: ${error.message}`);
  process.exitCode = 2;
});
