// Requests, sockets, the page's script and portals, against mocks. tests/net_probe is the game.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer as createPlainServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { WebSocketServer } from "ws";
import { serveFolder } from "../../web/tools/static.js";
import { expect, test } from "./fixture.js";
import { heard } from "./support/probe.js";
import { nativeProgram, runInWindow, runProgram } from "./support/programs.js";
import { startServer } from "./support/server.js";
import { copyOfProbe } from "./support/sites.js";

/** Windows' build is tested by naming a script that runs it. */
const probe = process.env.SKIFF_NET_PROBE ?? nativeProgram("net-probe");
const inWindow = process.env.SKIFF_NET_PROBE ? runProgram : runInWindow;
const token = "correct-horse";

async function startMock(certificate) {
  let hearLastWords;
  const lastWords = new Promise((resolve) => (hearLastWords = resolve));
  const server = certificate ? createSecureServer(certificate) : createPlainServer();
  const mock = { connections: 0 };
  server.on("connection", () => mock.connections++);
  server.on("request", async (request, response) => {
    const { method, url, headers } = request;
    for (const name of ["origin", "methods", "headers"])
      response.setHeader(`access-control-allow-${name}`, name === "headers" ? "*, authorization" : "*");
    response
      .setHeader("access-control-expose-headers", "*")
      .setHeader("x-kept", "yes")
      .setHeader("x-other", "private");
    const body = JSON.stringify(`${Buffer.concat(await request.toArray())}`);
    const said = [method, url, headers["x-game"], headers.authorization, headers["content-type"], body];
    const more = () => response.destroyed || response.write("x".repeat(10_000), more);
    if (method === "OPTIONS") response.end();
    else if (url.startsWith("/echo")) response.end(said.filter(Boolean).join("|"));
    else if (url === "/moved") response.writeHead(302, { location: "/echo" }).end();
    else if (url === "/endless") more();
    else if (url === "/last-words") response.end(await lastWords);
    else if (url !== "/slow") response.writeHead(404).end("none");
  });
  new WebSocketServer({ server, path: "/socket" }).on("connection", (socket, request) => {
    socket.on("error", () => {});
    socket.on("message", (data, binary) => {
      if (`${data}` === "close") socket.close(4001, `bye from ${request.url}`);
      else if (`${data}` === "flood") socket.send(Buffer.alloc(1_100_000));
      else if (`${data}` === "break") socket.terminate();
      else if (`${data}` === "last words") hearLastWords(data);
      else socket.send(data, { binary });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(mock, {
    port: server.address().port,
    close: () => server.close().closeAllConnections(),
  });
}

const transcript = [
  "created",
  'get: 200 GET|/echo?q=%C5%BC%20%26|1|"" x-kept: yes.',
  'post: 200 POST|/echo|application/json|"{\\"a\\":\\"ż\\"}" .',
  'put: 200 PUT|/echo|x/y|"a\\u0000b" .',
  'secret: 200 GET|/echo|Bearer ••••••••|"" .',
  "missing: 404 none .",
  'moved: 200 GET|/echo|"" .',
  "moved with a secret: the server redirected a request that holds a secret",
  "slow: the server took too long",
  "endless: the answer is larger than the limit",
  "closed port: the server could not be reached",
  "file: the address is not one that can be used",
  "socket: żółw, 100000 bytes, token ••••••••, bye from /socket?room=1",
  "flood: the answer is larger than the limit",
  "break: the connection was lost",
  "refused: the server could not be reached",
  "heard: 200 last words .",
  "done",
];

for (const host of ["a page", "a window"]) {
  test(`requests and sockets work in ${host}, and their replay sends nothing`, async ({ game }, info) => {
    const [mock, gone] = [await startMock(), await startMock()];
    gone.close();
    const given = { server: `http://127.0.0.1:${mock.port}`, closed: `http://127.0.0.1:${gone.port}`, token };
    const file = info.outputPath("run.skiffrun");
    if (host === "a page") {
      game.allowedErrors.push(/Failed to load resource|WebSocket connection/);
      await game.open("net-probe", `${new URLSearchParams(given)}`);
      await expect.poll(() => game.output).toEqual(transcript);
      writeFileSync(file, await game.recording());
    } else {
      const { lines } = await inWindow([probe, ...Object.values(given), "--record", file]);
      expect(lines.slice(0, -1)).toEqual(transcript);
    }
    for (const secret of [token, "private"]) expect(readFileSync(file).includes(secret)).toBe(false);
    const { connections } = mock;
    const { lines } = await (host === "a page"
      ? runProgram([probe, "--headless", "--replay", file])
      : inWindow([probe, "--replay", file]));
    expect(lines.slice(0, -1)).toEqual(transcript);
    expect(mock.connections).toBe(connections);
    mock.close();
  });
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright needs this pattern before a test's information.
test("a window trusts only a certificate from a known authority, for the right name", async ({}, info) => {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => info.outputPath(name));
  const options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
  execFileSync("openssl", [...options.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const mock = await startMock({ key: readFileSync(key), cert: readFileSync(cert) });
  const ask = async (name, env) =>
    (await inWindow([probe, `https://${name}:${mock.port}`], env)).lines.slice(1, 3);
  const refused = ["get", "socket"].map((what) => `${what}: the server's certificate is not trusted`);
  expect(await ask("localhost")).toEqual(refused);
  // Windows has a store of its own.
  if (!process.env.SKIFF_NET_PROBE) {
    expect(await ask("127.0.0.1", { SSL_CERT_FILE: cert })).toEqual(refused);
    expect(await ask("localhost", { SSL_CERT_FILE: cert })).toEqual([
      'get: 200 GET|/echo|"" .',
      "socket: bye from /socket",
    ]);
  }
  mock.close();
});

test("a game calls its page's script, hears its events, and opens a link", async ({
  game,
  page,
  context,
}) => {
  // It answers every path, as the browser also asks it for an icon.
  const linked = await startServer((_, response) => response.end("the rules"));
  await game.open("net-probe", `link=${linked.url}/rules`);
  await heard(game, 'early {"n":1}');
  await game.press("c");
  await heard(game, 'twice: [42,"żółw"]');
  await heard(game, "fail: on purpose");
  await heard(game, 'absent: the page script exports no function "absent"');
  await heard(game, "token: from-the-page");
  await page.evaluate(() => window.emitToGame("late", "<b>"));
  await heard(game, 'late "<b>"');
  expect((await game.recording()).includes("from-the-page")).toBe(false);
  const [opened] = await Promise.all([context.waitForEvent("page"), game.press("l")]);
  await expect(opened).toHaveURL(`${linked.url}/rules`);
  expect(await opened.evaluate(() => window.opener)).toBeNull();
  linked.close();
});

/** What each portal's documentation describes. `endAdvert(watched)` ends the advert that is playing. */
const portals = {
  poki: {
    library: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
    calls: "init gameLoadingFinished gameplayStart gameplayStop commercialBreak gameplayStart",
    mock(note) {
      const advert = (name) => (begin) => {
        note(name)();
        begin();
        return new Promise((end) => (window.endAdvert = end));
      };
      const reports = ["init", "gameLoadingFinished", "gameplayStart", "gameplayStop"];
      window.PokiSDK = Object.fromEntries(reports.map((name) => [name, note(name)]));
      for (const name of ["commercialBreak", "rewardedBreak"]) window.PokiSDK[name] = advert(name);
    },
  },
  crazygames: {
    library: "https://sdk.crazygames.com/crazygames-sdk-v3.js",
    calls: "init loadingStart loadingStop gameplayStart gameplayStop midgame gameplayStart",
    mock(note) {
      const reports = ["loadingStart", "loadingStop", "gameplayStart", "gameplayStop"];
      const requestAd = (kind, { adStarted, adFinished, adError }) => {
        note(kind)();
        adStarted();
        window.endAdvert = (watched) => (watched ? adFinished() : adError({ code: "unfilled" }));
      };
      const game = Object.fromEntries(reports.map((name) => [name, note(name)]));
      window.CrazyGames = { SDK: { init: note("init"), environment: "local", game, ad: { requestAd } } };
    },
  },
};

for (const [portal, { library, calls, mock }] of Object.entries(portals)) {
  test(`a mock of ${portal} hears of play, and its adverts pause and mute the game`, async ({
    game,
    page,
  }, info) => {
    const site = copyOfProbe(info.outputPath("game"), "web/tools", "tests/net_probe/net-probe").build(
      "site",
      { portal },
    );
    const server = await startServer(serveFolder(site));
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    const body = `window.calls = []; ({${mock}}).mock((name) => async () => void calls.push(name));`;
    await page.route(library, (route) => route.fulfill({ contentType: "text/javascript", body }));
    await page.goto(server.url);
    await game.started();
    const inPage = (read) => expect.poll(() => page.evaluate(read));
    await game.press("m");
    await inPage(() => window.audio?.state).toBe("running");

    await game.press("a");
    await inPage(() => window.audio.state).toBe("suspended");
    await game.press("x");
    await game.ticks(40);
    await page.evaluate(() => window.endAdvert(true));
    await heard(game, new RegExp(`^${portal} yes after 1?\\d$`));
    await inPage(() => window.audio.state).toBe("running");
    await inPage(() => window.calls.join(" ")).toBe(calls);
    for (const watched of [true, false]) {
      await game.press("r");
      await inPage(() => window.audio.state).toBe("suspended");
      await page.evaluate((value) => window.endAdvert(value), watched);
      await expect.poll(() => game.output.join()).toContain(watched ? " yes " : " no ");
      await inPage(() => window.audio.state).toBe("running");
    }
    expect(game.output).not.toContain("x");

    // As under an advert blocker.
    game.allowedErrors.push(/Failed to load resource/);
    await page.route(library, (route) => route.abort());
    await game.reload();
    await game.press("a");
    await heard(game, new RegExp(`^${portal} yes after`));
    server.close();
  });
}
