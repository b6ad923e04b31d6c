// Runs native programs and servers beside a test.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export const nativeProgram = (name) => `build/native/bin/${name}`;

/** Resolves to its lines of output and its errors, and rejects if it fails. A test's own servers go on meanwhile. */
export function runProgram([program, ...args], env = {}) {
  return new Promise((resolve, reject) => {
    const options = {
      env: { ...process.env, no_proxy: "*", SDL_AUDIODRIVER: "dummy", ...env },
      timeout: 100_000,
    };
    execFile(program, args, options, (error, output, errors) =>
      error
        ? reject(new Error(`${output}${errors}`))
        : resolve({ lines: output.trim().split(/\r?\n/), errors }),
    );
  });
}

/** The same in a window that nobody sees. */
export const runInWindow = (command, env) => runProgram(["xvfb-run", "--auto-servernum", ...command], env);

/** Starts a server, and waits for the address that it prints. */
export async function startProgram([program, ...args]) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  const stop = async () => child.exitCode === null && child.kill() && (await once(child, "exit"));
  for await (const line of createInterface(child.stdout)) {
    const url = /\b(http|ws):\/\/[\w.]+:\d+/.exec(line)?.[0];
    if (url) return { url: url.replace("localhost", "127.0.0.1"), child, stop };
  }
  throw new Error(`${program} printed no address`);
}
