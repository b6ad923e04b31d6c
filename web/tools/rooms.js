// The relay's rooms. It passes packets among the members of each and keeps nothing else, so a room can move to
// another relay at any time. src/net/rollback is the other side. All frames are binary, and start with:
//
//   to a member     0 YOU OTHERS...   you are in; the others are in the order of their coming
//                   1 MEMBER          one has come
//                   2 MEMBER          one has gone
//                   3 FROM PACKET...
//                   4 0               the relay is still there
//   from a member   3 TO PACKET...    TO is 0 for all others

import { WebSocketServer } from "ws";

const [WELCOME, JOINED, LEFT, DATA, ALIVE] = [0, 1, 2, 3, 4];
/** A close code of our own, whose reason a game shows. */
const REFUSED = 4000;
const BEAT_MILLISECONDS = 2000;
const BEATS_TO_ANSWER = 3;
/** Of each rate, a member may use this many seconds' worth at once, as after a stall. */
const BURST_SECONDS = 5;

export const defaultLimits = {
  rooms: 1000,
  members: 16,
  /** Loopback is exempt, as all who come through a proxy do so from its address. */
  connectionsPerAddress: 64,
  packetBytes: 16 << 10,
  packetsASecond: 240,
  bytesASecond: 256 << 10,
  /** What may wait for a member that reads too slowly. */
  backlogBytes: 512 << 10,
};

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {import("ws").WebSocket} socket
 * @property {number} packets those that it may still send, as of `countedAt`
 * @property {number} bytes
 * @property {number} countedAt
 * @property {number} unanswered pings
 */

/** A name must have room for 128 random bits.
 * @param {string} url */
const roomOf = (url) => /\/([\w-]{22,64})$/.exec(url.split("?")[0])?.[1];

/** An IPv6 user has a whole /64. Nothing for loopback.
 * @param {string} address */
function userOf(address) {
  const plain = address.replace(/^::ffff:(?=.*\.)/, "");
  if (/^(127\.|::1$)/.test(plain)) return undefined;
  return plain.includes(":") ? plain.split("::")[0].split(":").slice(0, 4).join(":") : plain;
}

/** @param {Partial<typeof defaultLimits>} chosen */
export function createRelay(chosen = {}) {
  const limits = { ...defaultLimits, ...chosen };
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.packetBytes,
  });
  /** @type {Map<string, Member[]>} */
  const rooms = new Map();
  /** @type {Map<string, number>} */
  const users = new Map();

  /** @type {(member: Member, frame: Uint8Array) => void} */
  const send = ({ socket }, frame) =>
    socket.bufferedAmount > limits.backlogBytes ? socket.terminate() : socket.send(frame);

  /** @type {(socket: import("ws").WebSocket, reason: string) => void} */
  function refuse(socket, reason) {
    if (socket.readyState !== socket.OPEN) return;
    socket.close(REFUSED, reason);
    socket.pause();
    setTimeout(() => socket.terminate(), 1000).unref();
  }

  /** Whether the member is within its rates.
   * @type {(member: Member, size: number) => boolean} */
  function charge(member, size) {
    const now = performance.now();
    const seconds = (now - member.countedAt) / 1000;
    const { packetsASecond, bytesASecond } = limits;
    member.countedAt = now;
    member.packets = Math.min(member.packets + seconds * packetsASecond, BURST_SECONDS * packetsASecond) - 1;
    member.bytes = Math.min(member.bytes + seconds * bytesASecond, BURST_SECONDS * bytesASecond) - size;
    if (member.packets < 0 || member.bytes < 0) refuse(member.socket, "it was sent too much");
    return member.socket.readyState === member.socket.OPEN;
  }

  /** @type {(socket: import("ws").WebSocket, name: string) => void} */
  function admit(socket, name) {
    const room = rooms.get(name) ?? [];
    if (room.length >= limits.members) return refuse(socket, "the room is full");
    if (room.length === 0 && rooms.size >= limits.rooms) return refuse(socket, "it has no room free");
    let id = 1;
    while (room.some((other) => other.id === id)) id++;
    /** @type {Member} */
    const member = { id, socket, packets: Infinity, bytes: Infinity, countedAt: 0, unanswered: 0 };
    send(member, Uint8Array.of(WELCOME, id, ...room.map((other) => other.id)));
    for (const other of room) send(other, Uint8Array.of(JOINED, id));
    room.push(member);
    rooms.set(name, room);

    socket.on("message", (/** @type {Buffer} */ frame, binary) => {
      if (!charge(member, frame.length)) return;
      if (!binary || frame.length < 2 || frame[0] !== DATA) return refuse(socket, "that is not a packet");
      const to = frame[1];
      frame[1] = id;
      for (const other of room) if (other !== member && (to === 0 || to === other.id)) send(other, frame);
    });
    socket.on("ping", (data) => charge(member, data.length));
    socket.on("pong", (data) => {
      if (charge(member, data.length)) member.unanswered = 0;
    });
    socket.on("close", () => {
      room.splice(room.indexOf(member), 1);
      if (room.length === 0) rooms.delete(name);
      for (const other of room) send(other, Uint8Array.of(LEFT, id));
    });
  }

  // Rooms take turns, so that no packet waits behind the beats of all.
  const TURNS = 20;
  let turn = 0;
  setInterval(() => {
    turn = (turn + 1) % TURNS;
    for (const [name, room] of rooms) {
      for (const member of (name.charCodeAt(0) + name.charCodeAt(1)) % TURNS === turn ? room : []) {
        if (member.unanswered++ >= BEATS_TO_ANSWER) member.socket.terminate();
        member.socket.ping();
        send(member, Uint8Array.of(ALIVE, 0));
      }
    }
  }, BEAT_MILLISECONDS / TURNS).unref();

  /**
   * For an HTTP server's "upgrade" event.
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:stream").Duplex} connection
   * @param {Buffer} head
   */
  return (request, connection, head) => {
    const name = roomOf(request.url ?? "");
    const user = userOf(request.socket.remoteAddress ?? "");
    const count = user === undefined ? 0 : (users.get(user) ?? 0);
    connection.on("error", () => connection.destroy());
    if (!name || count >= limits.connectionsPerAddress) {
      const status = name ? "429 Too Many Requests" : "404 Not Found";
      connection.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => connection.destroy());
      return;
    }
    if (user !== undefined) {
      users.set(user, count + 1);
      connection.on("close", () => {
        const left = (users.get(user) ?? 1) - 1;
        if (left > 0) users.set(user, left);
        else users.delete(user);
      });
    }
    server.handleUpgrade(request, connection, head, (socket) => {
      socket.on("error", () => socket.terminate());
      admit(socket, name);
    });
  };
}
