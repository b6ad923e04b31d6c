// Serves the game, and keeps its five best scores. It believes a score only if the recording replays to it.
//   node server.js REFEREE SITE_FOLDER SCORES_FILE [PORT]

import { execFile } from "node:child_process";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import serveStatic from "serve-static";

const [referee, site, scoresFile, port = "8070"] = process.argv.slice(2);
const limits = { bytes: 256 << 10, milliseconds: 3000, replaysAtOnce: 2, scores: 5 };

/** @type {{version: number, scores: {name: string, score: number, round: string}[]}} */
const kept = existsSync(scoresFile)
  ? JSON.parse(readFileSync(scoresFile, "utf8"))
  : { version: 1, scores: [] };
if (kept.version !== 1) throw new Error(`${scoresFile} is of another version`);
let replays = 0;

class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} reason
   */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/** @param {import("node:http").IncomingMessage} request */
async function readRecording(request) {
  // Node passes on no more than this says.
  if (!(Number(request.headers["content-length"]) <= limits.bytes))
    throw new Refusal(413, "the recording is too large");
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/**
 * A few bytes can stand for a year of play, so the referee has a process of its own, and little time.
 * @param {Buffer} recording
 * @returns {Promise<string>} what the referee printed
 */
function replay(recording) {
  if (replays >= limits.replaysAtOnce) throw new Refusal(503, "the server is busy");
  replays++;
  return new Promise((resolve, reject) => {
    const child = execFile(
      referee,
      { timeout: limits.milliseconds, killSignal: "SIGKILL" },
      (error, output) => {
        replays--;
        if (!error) resolve(output.trim());
        else
          reject(
            new Refusal(
              422,
              error.killed ? "the replay took too long" : output.trim() || "the replay failed",
            ),
          );
      },
    );
    child.stdin?.on("error", () => {}).end(recording);
  });
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {URLSearchParams} query
 */
async function takeScore(request, query) {
  const name = (query.get("name") ?? "").trim();
  if (!/^[^\p{C}\p{Zl}\p{Zp}]{1,16}$/u.test(name)) throw new Refusal(400, "a name has 1 to 16 characters");
  const [score, round] = (await replay(await readRecording(request))).split(" ");
  if (score !== query.get("score")) throw new Refusal(422, `the recording scores ${score}`);
  if (kept.scores.some((entry) => entry.round === round))
    throw new Refusal(409, "that round is on the board already");
  kept.scores = [...kept.scores, { name, score: +score, round }]
    .sort((a, b) => b.score - a.score)
    .slice(0, limits.scores);
  writeFileSync(`${scoresFile}.new`, JSON.stringify(kept));
  renameSync(`${scoresFile}.new`, scoresFile);
}

const serveSite = serveStatic(site);
const server = createServer({ requestTimeout: 15_000, headersTimeout: 5000 }, async (request, response) => {
  /** @type {(status: number, body: object) => unknown} */
  const answer = (status, body) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  const [path, query] = (request.url ?? "").split("?");
  if (path !== "/scores")
    return serveSite(request, response, () => answer(404, { error: "there is no such file" }));
  try {
    if (request.method === "POST") await takeScore(request, new URLSearchParams(query));
    answer(
      200,
      kept.scores.map(({ name, score }) => ({ name, score })),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    if (error instanceof Refusal) answer(error.status, { error: error.message });
    else answer(500, { error: "the score could not be kept" });
  }
});
server.listen(+port, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Play at http://localhost:${port}/`);
});
