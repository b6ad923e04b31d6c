// The relay as a program of its own. `skiff relay` runs it:
//   node relay.js [--host ADDRESS] [--port N] [--rooms N] [--per-address N]

import { createServer } from "node:http";
import { parseArgs } from "node:util";
import { listenOn, namesOf } from "./listen.js";
import { createRelay, defaultLimits } from "./rooms.js";
import { answerText } from "./static.js";

/**
 * @param {string} name
 * @param {string} text
 */
function wholeNumber(name, text) {
  if (/^\d{1,7}$/.test(text)) return +text;
  throw new Error(`--${name} takes a whole number, not ${JSON.stringify(text)}`);
}

async function main() {
  const { values } = parseArgs({
    options: {
      host: { type: "string", default: "127.0.0.1" },
      port: { type: "string", default: "8090" },
      rooms: { type: "string", default: `${defaultLimits.rooms}` },
      "per-address": { type: "string", default: `${defaultLimits.connectionsPerAddress}` },
    },
  });
  const rooms = wholeNumber("rooms", values.rooms);
  const connectionsPerAddress = wholeNumber("per-address", values["per-address"]);
  // A connection has five seconds in which to ask for its room.
  const patience = { headersTimeout: 5000, requestTimeout: 5000, connectionsCheckingInterval: 1000 };
  const server = createServer(patience, (_, response) =>
    answerText(response.setHeader("connection", "close"), 426, "This is a Skiff relay. Games connect to it."),
  );
  server.maxConnections = rooms * defaultLimits.members + 100;
  server.on("upgrade", createRelay({ rooms, connectionsPerAddress }));
  const port = await listenOn(server, values.host, `${wholeNumber("port", values.port)}`);
  // Such as running out of descriptors, which passes.
  server.on("error", (error) => console.error(`relay: ${error.message}`));
  const urls = namesOf(values.host).map((name) => `ws://${name}:${port}`);
  console.log(`The relay is at ${urls.join(" or ")}   (Ctrl+C stops it)`);
}

main().catch((error) => {
  console.error(`relay: ${error.message}`);
  process.exit(2);
});
