import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorsIn } from "../../web/tools/builder.js";
import { test as base, expect } from "./fixture.js";
import { heard } from "./support/probe.js";
import { put, servedProbe } from "./support/sites.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use, info) => {
    const project = servedProbe(info.outputPath());
    const server = spawn(process.execPath, ["web/tools/serve.js", project.settings, "--port", "0"]);
    let log = "";
    server.stdout.on("data", (chunk) => (log += chunk));
    await expect.poll(() => log).toContain("Play at");
    await use({ ...project, server, log: () => log, url: new URL(/http\S+/.exec(log)[0]) });
    server.kill();
  },
});

/** Sends the path as it is written, which fetch would tidy. */
async function statusOf({ port }, path, headers) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  response.destroy();
  return response.statusCode;
}

test("play carries on through a changed picture, a failed build, a new program and a crash", async ({
  project,
  game,
  page,
}) => {
  const count = async (expected) => {
    await game.press("=");
    await heard(game, `count ${expected}`);
  };
  const colorAt = async (x, y) => `${(await game.pixels({ x, y }))[0]}`;
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await page.goto(`${project.url}`);
  await heard(game, "created");
  await game.press("a");
  await game.press("+");
  await heard(game, "counted");
  await page.evaluate(() => (window.samePage = true));

  for (const [name, side] of [
    ["", 64],
    ["@2x", 128],
    ["@4x", 256],
  ]) {
    const png = spawnSync("convert", ["-size", `${side}x${side}`, "xc:#0000ff", "png:-"]).stdout;
    put(join(project.sources, `art/quarters${name}.png`), png);
  }
  await expect.poll(() => colorAt(24, 24)).toBe("0,0,255");
  expect(project.log()).not.toContain("rebuilding");

  project.edit(`echo "${project.sources}/game.cpp:12:5: error: no <i>such</i> thing"; exit 1`);
  await expect(page.getByRole("alert")).toContainText("failed game.cpp:12:5: error: no <i>such</i> thing");
  await count(100);
  expect(await page.evaluate(() => window.samePage)).toBe(true);

  project.edit(project.relink);
  await expect(game.announcements()).toContainText("Carrying on from");
  expect(await page.evaluate(() => window.samePage)).toBe(undefined);
  await expect(page.getByRole("alert")).toHaveCount(0);
  game.output.length = 0;
  await count(100);
  expect([await colorAt(20, 180), await colorAt(120, 180)]).toEqual(["64,64,64", "255,255,255"]);

  game.allowedErrors.push(/unreachable/);
  await game.press("x");
  await expect(page.getByRole("alert")).toContainText("stopped because of a fault");
  project.edit(`${project.relink} # again`);
  await expect(game.announcements()).toContainText("The replay crashed, so the game has started afresh");
  game.output.length = 0;
  await game.loaded();
  await count(100);
  expect(await colorAt(20, 180)).toBe("255,255,255");
  expect(sent).toEqual([]);
});

test("a change during a build leads to another, and the build's own output to none", async ({ project }) => {
  project.edit("sleep 1");
  await expect.poll(project.log).toContain("rebuilding");
  put(join(project.sources, "art/more/new.txt"), "new");
  await expect.poll(() => project.log().match(/Built/g)?.length).toBe(2);
  await sleep(1000);
  expect(project.log().match(/rebuilding/g)).toHaveLength(2);
});

test("SIGTERM ends the server and all that its build has started", async ({ project }) => {
  const beat = join(project.folder, "beat");
  project.edit(`(for i in $(seq 300); do touch "${beat}"; sleep 0.1; done) & wait`);
  await expect.poll(() => existsSync(beat)).toBe(true);
  project.server.kill("SIGTERM");
  await once(project.server, "exit");
  await expect(statusOf(project.url, "/")).rejects.toThrow("ECONNREFUSED");
  await sleep(200);
  rmSync(beat);
  await sleep(500);
  expect(existsSync(beat)).toBe(false);
});

test("nothing outside the site is served, and the builds' news only to its own pages", async ({
  project,
}) => {
  const { folder, site, url } = project;
  put(join(folder, "private.txt"), "private");
  put(join(site, ".hidden"), "private");
  put(join(site, "style.css"), "public");
  symlinkSync(folder, join(site, "link"));
  const paths = [
    "/../private.txt",
    "/%2e%2e/private.txt",
    "/..%2fprivate.txt",
    "/assets/../../private.txt",
    "/link/private.txt",
    "/.hidden",
    `/${folder}/private.txt`,
    "/%",
    "/%00",
  ];
  for (const path of paths) expect(await statusOf(url, path), path).toBe(404);
  for (const path of ["/", "/style.css", "/assets/late.txt", "/.skiff/builds"]) {
    expect(await statusOf(url, path, { host: "elsewhere.test" }), path).toBe(403);
    expect(await statusOf(url, path), path).toBe(200);
  }
  expect(await statusOf(url, "/.skiff/builds", { origin: "http://elsewhere.test" })).toBe(403);
});

test("a port that is taken, or is no port, gets a clear message", ({ project: { settings, url } }) => {
  const errorFor = (port) =>
    spawnSync(process.execPath, ["web/tools/serve.js", settings, "--port", port], { encoding: "utf8" })
      .stderr;
  expect(errorFor(url.port)).toContain(`port ${url.port} is in use`);
  expect(errorFor("eighty")).toContain('"eighty" is not a port number');
});

base("a failed build's output is cut down to its errors, from the maker's own line", () => {
  const output = `[1/3] Building CXX object game.cpp.o
FAILED: game.cpp.o
/usr/bin/c++ -O3 -c /home/game/game.cpp
/home/game/game.cpp:3:9: warning: unused variable
/home/game/game.cpp:9:14:   required from here
/usr/include/c++/12/vector:80:7: \x1b[31merror: \x1b[0mno match
ninja: build stopped: subcommand failed.
`;
  expect(errorsIn(output, "/home/game")).toBe(
    "game.cpp:9:14:   required from here\n/usr/include/c++/12/vector:80:7: error: no match",
  );
  expect(errorsIn("/home/game/assets/mix.glsl:2: syntax\nmake[2]: *** Error 1", "/home/game")).toBe(
    "assets/mix.glsl:2: syntax",
  );
});
