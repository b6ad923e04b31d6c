import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "./fixture.js";

/** The server, on a project whose build copies source.html to its site, and fails if that is empty. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use, info) => {
    const folder = info.outputPath();
    const site = join(folder, "dist");
    mkdirSync(site, { recursive: true });
    writeFileSync(join(site, "index.html"), "first");
    const build =
      'sleep 1; test -s "$0/source.html" && cp "$0/source.html" "$0/dist/index.html" || { echo "<i>empty"; exit 1; }';
    const server = spawn(process.execPath, [
      "web/tools/serve.js",
      site,
      "--port",
      "0",
      "--watch",
      folder,
      "--",
      "sh",
      "-c",
      build,
      folder,
    ]);
    const [greeting] = await once(server.stdout, "data");
    let log = "";
    server.stdout.on("data", (chunk) => (log += chunk));
    await use({ folder, site, log: () => log, url: new URL(/http\S+/.exec(greeting)[0]) });
    server.kill();
  },
});

/** Sends the path as it is written, which fetch would tidy. */
async function statusOf({ port }, path, headers) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  return response.resume().statusCode;
}

test("a change rebuilds and reloads the page, and a failed build shows why", async ({ project, page }) => {
  await Promise.all([page.waitForResponse(/builds/), page.goto(`${project.url}`)]);
  writeFileSync(join(project.folder, "source.html"), "");
  await expect(page.locator("pre")).toHaveText("<i>empty");
  writeFileSync(join(project.folder, "source.html"), "second");
  await expect(page.locator("body")).toHaveText("second");
});

test("a change during a build leads to another, and the build's own output to none", async ({ project }) => {
  writeFileSync(join(project.folder, "source.html"), "second");
  await expect.poll(project.log).toContain("rebuilding");
  mkdirSync(join(project.folder, "art"));
  writeFileSync(join(project.folder, "art/new.svg"), "new");
  await expect.poll(() => project.log().match(/Built/g)?.length).toBe(2);
  await sleep(1500);
  expect(project.log().match(/rebuilding/g)).toHaveLength(2);
});

test("nothing outside the site is served", async ({ project: { folder, site, url } }) => {
  writeFileSync(join(folder, "private.txt"), "private");
  writeFileSync(join(site, ".hidden"), "private");
  symlinkSync(folder, join(site, "link"));
  const paths = [
    "/../private.txt",
    "/%2e%2e/private.txt",
    "/..%2fprivate.txt",
    "/link/private.txt",
    "/.hidden",
    `/${folder}/private.txt`,
    "/%",
    "/%00",
  ];
  for (const path of paths) expect(await statusOf(url, path), path).toBe(404);
  expect(await statusOf(url, "/", { host: "elsewhere.test" })).toBe(403);
  expect(await statusOf(url, "/")).toBe(200);
});

test("a port that is taken, or is no port, gets a clear message", ({ project: { site, url } }) => {
  const errorFor = (port) =>
    spawnSync(process.execPath, ["web/tools/serve.js", site, "--port", port], { encoding: "utf8" }).stderr;
  expect(errorFor(url.port)).toContain(`port ${url.port} is in use`);
  expect(errorFor("eighty")).toContain('"eighty" is not a port number');
});
