// Rebuilds when a source or asset changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";

/** Change notifications don't cross into containers, network drives or WSL, and polling does. */
const POLL_MILLISECONDS = 400;
/** Saving several files at once should lead to one build. */
const SETTLE_MILLISECONDS = 100;

/**
 * Hidden files, and what builds write.
 * @param {string} path
 */
function isIgnored(path) {
  return /^(\..*|build|dist|node_modules)$/.test(basename(path)) || existsSync(join(path, "CMakeCache.txt"));
}

/**
 * Runs the command with its output on the terminal. Resolves to the output if it fails, and else to "".
 * @param {string[]} command
 * @returns {Promise<string>}
 */
function build([program, ...args]) {
  return new Promise((done) => {
    let output = "";
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (/** @type {Buffer} */ chunk) => {
        output += chunk;
        process.stdout.write(chunk);
      });
    }
    child.on("error", (error) => done(`${program}: ${error.message}`));
    child.on("close", (status) => done(status === 0 ? "" : output || "The build failed."));
  });
}

/**
 * Resolves once the folders are being watched. A change during a build leads to another build.
 * @param {string[]} folders
 * @param {string[]} command
 * @param {(errors: string) => void} built
 */
export async function rebuildOnChange(folders, command, built) {
  const roots = folders.map((folder) => resolve(folder));
  const watcher = watch(roots, {
    ignored: (path) => !roots.includes(resolve(path)) && isIgnored(path),
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    usePolling: true,
    interval: POLL_MILLISECONDS,
    binaryInterval: POLL_MILLISECONDS,
  });
  let queue = Promise.resolve();
  let queued = false;
  watcher.on("error", (error) => console.error(`serve: ${error}`));
  watcher.on("all", (change) => {
    if (queued || change.endsWith("Dir")) return;
    queued = true;
    queue = queue.then(async () => {
      await sleep(SETTLE_MILLISECONDS);
      queued = false;
      console.log("A file changed; rebuilding.");
      built(await build(command));
    });
  });
  await once(watcher, "ready");
}
