// `skiff relay`, through plain WebSockets.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { networkInterfaces } from "node:os";
import { WebSocket } from "ws";
import { test as base, expect } from "./fixture.js";
import { nativeProgram, startProgram } from "./support/programs.js";
import { startServer } from "./support/server.js";

const startRelay = (...options) => startProgram([nativeProgram("skiff"), "relay", "--port=0", ...options]);
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await startRelay("--rooms=3");
    await use(relay);
    await relay.stop();
  },
});

/** A member. Its `frames` are all but the relay's beats, and `ended` gives the reason for its closing. */
async function join(url, room, options) {
  const socket = new WebSocket(`${url}/${`${room}`.padEnd(22, "x")}`, options);
  const frames = [];
  socket.on("message", (frame) => frame[0] === 4 || frames.push([...frame].join(" ")));
  socket.on("error", () => {});
  const ended = new Promise((resolve) => socket.on("close", (code, reason) => resolve(`${code} ${reason}`)));
  await once(socket, "open");
  return { socket, frames, ended, send: (...bytes) => socket.send(Uint8Array.from(bytes)) };
}

const hears = (member, ...frames) => expect.poll(() => member.frames, { intervals: [10] }).toEqual(frames);

test("packets reach all of a room or one member, and no other room", async ({ relay }) => {
  const members = [];
  for (const room of ["a", "a", "a", "b"]) members.push(await join(relay.url, room));
  const [first, second, third, elsewhere] = members;
  first.send(3, 0, 77);
  first.send(3, 3, 78);
  await hears(third, "0 3 1 2", "3 1 77", "3 1 78");
  first.socket.close();
  await hears(second, "0 2 1", "1 3", "3 1 77", "2 1");
  await hears(elsewhere, "0 1");
  await hears(await join(relay.url, "a"), "0 1 2 3");
});

test("it listens on loopback alone, and limits names, rooms, members, sizes and rates", async ({ relay }) => {
  const { port } = new URL(relay.url);
  const own = Object.values(networkInterfaces())
    .flat()
    .find((one) => one.family === "IPv4" && !one.internal);
  await expect(once(connect(port, own?.address ?? "127.0.0.2"), "connect")).rejects.toThrow(/ECONNREFUSED/);
  await expect(once(new WebSocket(`${relay.url}/guessable`), "open")).rejects.toThrow(/404/);

  const crowd = [];
  for (let count = 0; count < 17; count++) crowd.push(await join(relay.url, "a"));
  expect(await crowd[16].ended).toBe("4000 the room is full");
  const others = [await join(relay.url, "b"), await join(relay.url, "c")];
  expect(await (await join(relay.url, "d")).ended).toBe("4000 it has no room free");

  others[0].socket.send(Buffer.alloc(16_385, 3));
  expect(await others[0].ended).toMatch(/^100[69]/);
  for (let count = 0; count < 2000; count++) others[1].send(3, 0);
  expect(await others[1].ended).toBe("4000 it was sent too much");
  for (let count = 0; count < 200; count++) crowd[0].socket.send(Buffer.alloc(16_000, 3));
  expect(await crowd[0].ended).toBe("4000 it was sent too much");
  await hears(await join(relay.url, "d"), "0 1");
});

test("it survives any bytes, before and after a handshake", async ({ relay }) => {
  const bystanders = [await join(relay.url, "a"), await join(relay.url, "a")];
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state;
  };
  const handshake =
    `GET /${"b".repeat(22)} HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n` +
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
  for (let round = 0; round < 300; round++) {
    const noise = Array.from({ length: next() % 200 }, () => next() % 256);
    // A masked frame of any kind, a damaged handshake, or noise alone.
    const frame = [0x80 | (next() % 16), 0x80 | (next() % 128), ...noise];
    const start = [handshake, handshake.slice(0, next() % handshake.length), ""][round % 3];
    const socket = connect(new URL(relay.url).port, "127.0.0.1").on("error", () => {});
    socket.end(Buffer.concat([Buffer.from(start), Buffer.from(frame)])).resume();
    await new Promise((closed) => socket.on("close", closed));
  }
  bystanders[0].send(3, 0, 9);
  await hears(bystanders[1], "0 2 1", "3 1 9");
});

test("a member that stops answering is dropped @long", async ({ relay }) => {
  const alive = await join(relay.url, "a");
  await join(relay.url, "a", { autoPong: false });
  await hears(alive, "0 1", "1 2", "2 2");
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright needs this pattern before a test's information.
test("the manual's nginx keeps each room on one of two relays, and moves it when that stops @long", async ({}, info) => {
  const relays = [await startRelay("--rooms=12"), await startRelay("--rooms=12")];
  const spare = await startServer();
  spare.close();
  const manual = /```nginx\n([^`]+)```/.exec(readFileSync("docs/rollback.md", "utf8"))[1];
  const http = manual
    .replace(/127\.0\.0\.1:809([01])/g, (_, which) => new URL(relays[which].url).host)
    .replace("listen 443 ssl", `listen ${new URL(spare.url).host}`)
    .replace(/ssl_certificate.*/g, "");
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path .;`);
  writeFileSync(
    info.outputPath("nginx.conf"),
    `daemon off; pid pid; events {} http { access_log off; ${folders.join("")} ${http} }`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-p", info.outputPath(), "-c", "nginx.conf", "-e", "errors"]);
  const url = `${spare.url.replace("http", "ws")}/relay`;
  const meet = async (room) => {
    const pair = [await join(url, room), await join(url, room)];
    await hears(pair[1], "0 2 1");
    return pair;
  };
  try {
    await expect(() => meet("first")).toPass();
    // More rooms than one relay has.
    const pairs = [];
    for (let room = 0; room < 12; room++) pairs.push(await meet(room));
    for (const member of pairs.flat()) member.socket.close();
    await Promise.all([...pairs.flat().map(({ ended }) => ended), relays[0].stop()]);
    for (let room = 0; room < 8; room++) await meet(room);
  } finally {
    nginx.kill();
    await Promise.all(relays.map((relay) => relay.stop()));
  }
});
