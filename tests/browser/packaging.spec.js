// What the tools write, remove and refuse when a game is packaged.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listFiles } from "../../web/tools/files.js";
import { expect, test } from "./fixture.js";
import { expectPicture, heard } from "./support/probe.js";
import { copyOfProbe, put, runTool, servedProbe } from "./support/sites.js";

test.use({ viewport: { width: 400, height: 300 } });

const zipNames = (zip) =>
  execFileSync("unzip", ["-Z1", zip], { encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" } })
    .trim()
    .split("\n");

const makersFiles = [
  ".git/HEAD",
  "CNAME",
  "notes/plan.txt",
  "photo-0123456789.png",
  "backup-2025010112/a.txt",
];

for (const [tool, write] of Object.entries({
  "the build": (probe) => probe.build("dist/game"),
  packaging: (probe) => probe.package(),
})) {
  test(`${tool} removes its own old files from a folder, and none of the maker's`, () => {
    const probe = copyOfProbe(test.info().outputPath());
    const site = write(probe);
    const [oldAssets] = readdirSync(site).filter((name) => name.startsWith("assets-"));
    const kept = [...makersFiles, `${oldAssets}/mine.txt`];
    for (const file of kept) put(join(site, file), file);
    for (const text of ["second", "third"]) {
      probe.addAsset("deep/late.txt", text);
      write(probe);
    }
    expect(kept.map((file) => readFileSync(join(site, file), "utf8"))).toEqual(kept);
    expect(readdirSync(join(site, oldAssets))).toEqual(["mine.txt"]);
    expect(readdirSync(site).filter((name) => name.startsWith("assets-"))).toHaveLength(2);
  });

  test(`${tool} refuses to replace a page of the maker's`, () => {
    const site = test.info().outputPath("dist/game");
    put(join(site, "index.html"), "mine");
    expect(() => write(copyOfProbe(test.info().outputPath()))).toThrow(
      /index\.html was not written by Skiff/,
    );
    expect(readdirSync(site)).toEqual(["index.html"]);
    expect(readFileSync(join(site, "index.html"), "utf8")).toBe("mine");
  });
}

test("a site with no record is updated, and a record removes nothing outside its folder", () => {
  const probe = copyOfProbe(test.info().outputPath());
  const site = probe.package();
  const record = join(site, ".skiff-site.json");
  rmSync(record);
  probe.package({ title: "Renamed" });
  expect(readFileSync(join(site, "index.html"), "utf8")).toContain("Renamed");

  put(record, JSON.stringify({ version: 1, files: ["../mine.txt"] }));
  put(join(site, "../mine.txt"), "mine");
  probe.package({ title: "Renamed" });
  expect(existsSync(join(site, "../mine.txt"))).toBe(true);
  put(record, "<<<<<<< HEAD");
  expect(() => probe.package()).toThrow(/\.skiff-site\.json is damaged/);
});

test("the zip holds the site with its names whole in any locale, and nothing of the maker's", () => {
  const probe = copyOfProbe(test.info().outputPath());
  for (const file of makersFiles) put(test.info().outputPath("dist/game", file), file);
  probe.addAsset("héros.png", "picture");
  const names = zipNames(`${probe.package()}.zip`);
  expect(names.sort()).toEqual([".nojekyll", ...listFiles(test.info().outputPath("build/game"))]);
  expect(names).toContain("index.html");
  expect(names.filter((name) => name.endsWith("/héros.png"))).toHaveLength(1);
});

test("a zip that itch.io would refuse is not made, and the message names the limit", () => {
  const site = test.info().outputPath("site");
  const dist = test.info().outputPath("dist");
  const zip = () => runTool("web/tools/package.js", site, dist, `${dist}.zip`);
  put(join(site, "index.html"), "page");
  put(join(site, "é".repeat(120), "b".repeat(119)), "the longest path");
  for (let i = 3; i < 1000; i++) put(join(site, `${i}.txt`), "");
  zip();
  expect(zipNames(`${dist}.zip`)).toHaveLength(1000);

  const tooLong = join(site, "é".repeat(120), "b".repeat(120));
  put(tooLong, "");
  expect(zip).toThrow(/1001 files, and the limit is 1000/);
  expect(existsSync(`${dist}.zip`)).toBe(false);
  rmSync(join(site, "3.txt"));
  expect(zip).toThrow(/241 characters, and the limit is 240/);
  runTool("web/tools/package.js", site, dist);
  expect(listFiles(dist)).toEqual(listFiles(site));
});

test("the prebundled tools make, package and serve a game with no npm package in reach", async ({
  game,
  page,
}) => {
  const installed = mkdtempSync(join(tmpdir(), "skiff-"));
  let server;
  try {
    runTool("web/tools/prebundle.js", installed);
    expect(readFileSync(join(installed, "LICENSES.txt"), "utf8")).toMatch(
      /chokidar[\s\S]*fflate[\s\S]*serve-static/,
    );
    const site = copyOfProbe(test.info().outputPath(), join(installed, "tools")).package({ minify: true });
    expect(listFiles(site)).toContain("game.js");
    const { settings } = servedProbe(test.info().outputPath("served"));
    server = spawn(process.execPath, [join(installed, "tools/serve.js"), settings, "--port", "0"]);
    const [greeting] = await once(server.stdout, "data");
    await page.goto(/http\S+/.exec(greeting)[0]);
    await heard(game, "created");
    await expectPicture(game);
  } finally {
    await page.close();
    server?.kill();
    rmSync(installed, { recursive: true });
  }
});
