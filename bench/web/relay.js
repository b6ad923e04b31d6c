// Loads one relay with rooms of two players at 60 Hz: node relay.js [ROOMS] [SECONDS]
// A packet's time runs from one client's call to the other's handler, so it includes this program's own delays.

import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { printRow, quantile } from "./rig.js";

const [rooms = 200, seconds = 60] = process.argv.slice(2).map(Number);
const PARTS = 4;
const relay = spawn("taskset", ["-c", "0", process.execPath, "web/tools/relay.js", "--port=0"]);
const url = /ws:\S+/.exec(`${await once(relay.stdout, "data")}`)?.[0];
const megabytes = () => Number(execFileSync("ps", ["-o", "rss=", "-p", `${relay.pid}`])) / 1000;

/** @type {number[]} */
let times = [];
/** @type {WebSocket[]} */
const players = [];
for (let room = 0; room < rooms; room++) {
  const name = randomBytes(16).toString("base64url");
  for (const socket of [new WebSocket(`${url}/${name}`), new WebSocket(`${url}/${name}`)]) {
    socket.on(
      "message",
      (/** @type {Buffer} */ frame) =>
        frame[0] === 3 && times.push(performance.now() - frame.readDoubleLE(2)),
    );
    socket.on("close", (_, reason) => {
      throw new Error(`The relay dropped a player: ${reason}`);
    });
    players.push(socket);
  }
  await Promise.all(players.slice(-2).map((socket) => once(socket, "open")));
}

/** Players' ticks are spread evenly over each sixtieth of a second.
 * @param {number} duration in milliseconds */
async function play(duration) {
  times = [];
  const start = performance.now();
  let sent = 0;
  for (let now = 0; now < duration; now = performance.now() - start) {
    for (; sent < (now / 1000) * 60 * players.length; sent++) {
      // As long as a packet of a match.
      const frame = Buffer.alloc(28);
      frame[0] = 3;
      frame.writeDoubleLE(performance.now(), 2);
      players[sent % players.length].send(frame);
    }
    await new Promise((later) => setTimeout(later, 1));
  }
  await new Promise((later) => setTimeout(later, 100));
  if (times.length !== sent) throw new Error(`${times.length} of ${sent} packets arrived`);
}

process.on("exit", () => relay.kill());
await play(3000);
printRow(`${rooms} rooms`, "packets", "median, ms", "99th, ms", "relay's MB");
for (let part = 1; part <= PARTS; part++) {
  await play((seconds * 1000) / PARTS);
  printRow(
    `until ${(seconds * part) / PARTS} s`,
    `${times.length}`,
    quantile(times, 0.5),
    quantile(times, 0.99),
    megabytes(),
  );
}
process.exit();
