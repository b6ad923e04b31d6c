// Programs that end when the server does.

import { spawn } from "node:child_process";

/** @type {Set<() => void>} */
const stops = new Set();
process.on("exit", () => {
  for (const stop of stops) stop();
});

/**
 * @param {string[]} command
 * @param {import("node:child_process").SpawnOptions} options
 */
export function startChild([program, ...args], options) {
  // A group of its own lets one signal reach the compilers that a build has started.
  const grouped = process.platform !== "win32";
  const child = spawn(program, args, { ...options, detached: grouped });
  const stop = () => child.pid && process.kill(grouped ? -child.pid : child.pid);
  stops.add(stop);
  child.on("exit", () => stops.delete(stop));
  return child;
}
