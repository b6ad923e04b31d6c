// Notices which of a project's files have changed.

import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";

/** Notifications come at once, but don't cross into containers, network drives or WSL. Polling does. */
const POLL_MILLISECONDS = 400;
/** An editor saves in several steps, and may save several files at once. */
const SETTLE_MILLISECONDS = 40;

/** @typedef {{path: string, edited: boolean}} Change A file that was not `edited` is new or gone. */

/**
 * Hidden files, editors' backups, and what builds and games write.
 * @param {string} path
 */
function isIgnored(path) {
  const name = /^(\..*|.*~|#.*#|.*\.skiffrun|build|dist|node_modules)$/;
  return name.test(basename(path)) || existsSync(join(path, "CMakeCache.txt"));
}

/** @param {string} path */
function stampOf(path) {
  try {
    const { mtimeMs, size, ino } = statSync(path);
    return `${mtimeMs} ${size} ${ino}`;
  } catch {
    return undefined;
  }
}

/**
 * Resolves, once the folders are being watched, to a function that waits for the next changes. Those that
 * come between its calls are kept.
 * @param {string[]} folders
 * @returns {Promise<() => Promise<Change[]>>}
 */
export async function watchFolders(folders) {
  const roots = folders.map((folder) => resolve(folder));
  /** @type {Set<string>} */
  const touched = new Set();
  let wake = () => {};
  const watchers = [false, true].map((usePolling) => {
    const watcher = watch(roots, {
      ignored: (path) => !roots.includes(resolve(path)) && isIgnored(path),
      ignorePermissionErrors: true,
      followSymlinks: false,
      usePolling,
      interval: POLL_MILLISECONDS,
      binaryInterval: POLL_MILLISECONDS,
    });
    // A system may run out of notifications, and polling then serves alone.
    watcher.on("error", (error) => usePolling && console.error(`serve: ${error}`));
    watcher.on("all", (change, path) => {
      if (change.endsWith("Dir")) return;
      touched.add(path);
      wake();
    });
    return watcher;
  });
  await once(watchers[1], "ready");

  /** @type {Map<string, string | undefined>} */
  const stamps = new Map();
  const takeChanges = () => {
    const paths = [...touched];
    touched.clear();
    return paths.flatMap((path) => {
      const [before, now] = [stamps.get(path), stampOf(path)];
      stamps.set(path, now);
      return before === now ? [] : { path, edited: !!before && !!now };
    });
  };
  takeChanges();

  return async () => {
    for (;;) {
      if (touched.size === 0) await new Promise((woken) => (wake = () => woken(0)));
      await sleep(SETTLE_MILLISECONDS);
      const changes = takeChanges();
      if (changes.length > 0) return changes;
    }
  };
}
