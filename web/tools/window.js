// Runs a native game, and puts each new build in its place. src/devtools/native/window_reloader.cpp is its side,
// and describes the files through which the two talk.

import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { differences, isSwappable } from "./builder.js";
import { startChild } from "./child.js";
import { listFiles } from "./files.js";
import { listenOn } from "./listen.js";
import { writeWhole } from "./output.js";
import { createRelay } from "./rooms.js";

/** A game that takes longer than this to leave is taken to hang. */
const PATIENCE_MILLISECONDS = 3000;

/**
 * Adds the options that put a window where the last one was, in place of any such of the maker's.
 * @param {string[]} options
 * @param {string[]} places each as --name=value
 */
function withPlace(options, places) {
  const names = places.map((option) => option.split("=")[0]);
  const kept = options.filter(
    (option, i) => !names.includes(option.split("=")[0]) && !names.includes(options[i - 1]),
  );
  return [...places, ...kept];
}

/** Starts a relay for programs on this machine, and not for pages, and returns its address. */
async function startOwnRelay() {
  const relay = createRelay();
  const server = createServer((_, response) => response.destroy());
  server.on("upgrade", (request, connection, head) =>
    request.headers.origin ? connection.destroy() : relay(request, connection, head),
  );
  return `ws://127.0.0.1:${await listenOn(server, "127.0.0.1", "0")}`;
}

/**
 * @param {string} program
 * @param {string} assetFolder
 * @param {string[]} options its command line
 * @param {boolean} [syncTest]
 * @returns {Promise<import("./builder.js").Player>}
 */
export async function serveWindow(program, assetFolder, options, syncTest) {
  const relay = process.env.SKIFF_RELAY || (await startOwnRelay());
  const folder = mkdtempSync(join(tmpdir(), "skiff-serve-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  /** @param {string} name */
  const read = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : Buffer.alloc(0);

  /** @type {import("node:child_process").ChildProcess | undefined} */
  let game;
  let messages = 0;
  let starts = 0;
  let builtAt = 0;
  let errors = "";
  /** @type {Map<string, Buffer>} */
  let assets = new Map();

  /** @type {(kind: string, contents: Buffer | string) => void} */
  const send = (kind, contents) => writeWhole(join(folder, `${++messages}.${kind}`), contents);

  /** @param {"begin" | "crashed"} how */
  function start(how) {
    options = withPlace(options, `${read("options")}`.split(" ").filter(Boolean));
    for (const name of readdirSync(folder)) if (name !== "state") rmSync(join(folder, name));
    messages = 0;
    send(how, read("state"));
    if (errors) send("errors", errors);
    // Where the desktop allows it, a new build leaves the keyboard with the editor.
    const quietly = starts++ > 0 && { SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN: "1" };
    const env = {
      ...process.env,
      ...quietly,
      ...(syncTest && { SKIFF_SYNC_TEST: "1" }),
      SKIFF_SERVER_FOLDER: folder,
      SKIFF_RELAY: relay,
    };
    const child = startChild([program, ...options], { stdio: ["ignore", "inherit", "inherit"], env });
    game = child;
    child.on("error", (error) => {
      console.error(`serve: ${error.message}`);
      process.exit(2);
    });
    child.on("exit", (status) => game === child && ended(status));
  }

  /** @param {number | null} status null after a signal */
  function ended(status) {
    game = undefined;
    if (status !== 0 && existsSync(join(folder, "replaying"))) return start("crashed");
    // The maker has closed the window, or the game could not open one.
    if (status === 0 || (status !== null && starts === 1 && !existsSync(join(folder, "state"))))
      process.exit(status);
    console.log("The game has crashed. After the next change, it goes on from there.");
  }

  async function stop() {
    const child = game;
    if (!child) return;
    game = undefined;
    send("leave", "");
    const timer = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MILLISECONDS);
    await once(child, "exit");
    clearTimeout(timer);
  }

  return {
    async update() {
      const fresh = new Map(
        listFiles(assetFolder).map((path) => [path, readFileSync(join(assetFolder, path))]),
      );
      const names = differences(assets, fresh);
      const { mtimeMs } = statSync(program);
      const rebuilt = mtimeMs !== builtAt;
      [assets, builtAt] = [fresh, mtimeMs];
      if (!rebuilt && names.length === 0) return;
      if (game && !rebuilt && names.every(isSwappable)) return send("assets", names.join("\n"));
      if (rebuilt) errors = "";
      await stop();
      start("begin");
    },
    showErrors(text) {
      // The window's font is not one in which a caret would line up.
      errors = text.replace(/\n *\| .*/g, "");
      if (game) send("errors", errors);
    },
    announce() {
      console.log(
        starts > 0
          ? "\nPlaying in a window   (F5 restarts, F7 marks a loop, Ctrl+C or closing the window stops)"
          : "\nThe game will start once a change has made it build.",
      );
      console.log(`A second copy can join its matches with SKIFF_RELAY=${relay}`);
    },
  };
}
