// A maker's new game under `skiff serve`, for the tests and the benchmark of the loop from edit to play.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const skiff = resolve(process.env.SKIFF_TOOL ?? "build/native/bin/skiff");

export class NewGame {
  /** Holds the game, its saves and the server's own files. */
  home = mkdtempSync(join(tmpdir(), "skiff-"));
  folder = join(this.home, "boat");
  /** What the server has printed and `said` has not passed. */
  log = "";
  /** With no display, the server opens no browser. */
  env = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "", TMPDIR: this.home, XDG_DATA_HOME: this.home };
  /** @type {import("node:child_process").ChildProcess | undefined} */
  server;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #display;

  constructor() {
    execFileSync(skiff, ["new", this.folder]);
  }

  /** Starts an X server of the game's own. */
  async openDisplay() {
    const display = spawn("Xvfb", [
      "-displayfd",
      "1",
      "-screen",
      "0",
      "1024x768x24",
      "-nolisten",
      "tcp",
      "-noreset",
    ]);
    this.#display = display;
    this.env.DISPLAY = `:${`${await once(display.stdout, "data")}`.trim()}`;
  }

  /** @param {string[]} options */
  serve(...options) {
    this.server = spawn(skiff, ["serve", ...options], { cwd: this.folder, env: this.env });
    for (const stream of [this.server.stdout, this.server.stderr])
      stream?.on("data", (chunk) => (this.log += chunk));
  }

  /**
   * Runs another program in the game's folder and on its display, and returns what that printed.
   * @param {string} program
   * @param {string[]} options
   */
  run(program, ...options) {
    return `${execFileSync(program === "skiff" ? skiff : program, options, { cwd: this.folder, env: this.env, stdio: "pipe" })}`;
  }

  /**
   * Waits until the server prints this, and forgets all up to there.
   * @param {RegExp} pattern
   */
  async said(pattern) {
    for (const deadline = Date.now() + 900_000; Date.now() < deadline; await sleep(10)) {
      const match = pattern.exec(this.log);
      if (match) {
        this.log = this.log.slice(match.index + match[0].length);
        return match;
      }
      if (this.server?.exitCode !== null) break;
    }
    throw new Error(`The server never said ${pattern}, but:\n${this.log}`);
  }

  /**
   * @param {string} file
   * @param {string | RegExp} from
   * @param {string} to
   */
  edit(file, from, to) {
    const before = readFileSync(join(this.folder, file), "utf8");
    if (before.replace(from, to) === before) throw new Error(`${file} has no ${from}`);
    writeFileSync(join(this.folder, file), before.replace(from, to));
  }

  async stop() {
    if (this.server?.exitCode !== null || this.server.signalCode) return;
    this.server.kill();
    await once(this.server, "exit");
  }

  async remove() {
    await this.stop();
    this.#display?.kill();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }
}
