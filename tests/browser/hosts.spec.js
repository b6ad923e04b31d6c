// A game where it is published: on servers that act as itch.io and GitHub Pages do, and in someone's page.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serveFolder } from "../../web/tools/static.js";
import { expect, test } from "./fixture.js";
import { heard, openPage, setHidden } from "./support/probe.js";
import { startServer } from "./support/server.js";
import { copyOfProbe, put } from "./support/sites.js";

test.use({ viewport: { width: 400, height: 300 } });

/** Each upload is unzipped to a new path of one origin, and the game's page, on another, frames the latest. */
async function startItch(folder) {
  const uploads = await startServer(serveFolder(folder));
  let number = 7_000_000;
  const latest = () => `${uploads.url}/html/${number}/index.html?v=${number}`;
  const pages = await startServer((_, response) =>
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(`<link rel="icon" href="data:,"><iframe src="${latest()}" width="380" height="280"></iframe>`),
  );
  return {
    // Only the port differs, since the tests' private windows deny all storage to a frame of another site.
    page: `${pages.url}/my-game`,
    latest,
    upload(zip) {
      const path = join(folder, `html/${++number}`);
      put(join(path, ".keep"), "");
      execFileSync("unzip", ["-q", zip, "-d", path]);
    },
    close() {
      uploads.close();
      pages.close();
    },
  };
}

/** The origin's offline copies and workers, once the game has had ample frames in which to add its own. */
const offlineCopies = (frame) =>
  frame.evaluate(async () => {
    while (window.skiff.loads > 0) await new Promise(requestAnimationFrame);
    for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame);
    const workers = await navigator.serviceWorker.getRegistrations();
    return [...(await caches.keys()), ...workers.map((worker) => worker.scope)];
  });

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow", permissions: ["local-network-access"] });

  test("on itch.io, saves outlive an upload, links name the game's page, and no copy is left", async ({
    game,
    page,
  }, info) => {
    const probe = copyOfProbe(info.outputPath());
    const itch = await startItch(info.outputPath("itch"));
    const visit = async () => {
      await page.goto(itch.page);
      await heard(game, "created");
      await page.mouse.click(200, 250);
      return page.frames()[1];
    };
    itch.upload(`${probe.package({ url: itch.page })}.zip`);
    const first = await visit();
    await page.keyboard.type("1h");
    await heard(game, `link ${itch.page}?room=1`);
    expect(await offlineCopies(first)).toEqual([]);
    await first.evaluate(async () => {
      await caches.open("someone else's");
      await navigator.serviceWorker.register("sw.js");
      await navigator.serviceWorker.ready;
    });
    expect(await offlineCopies(first)).toHaveLength(3);

    probe.addAsset("late.txt", "two");
    itch.upload(`${probe.package({ url: itch.page })}.zip`);
    const second = await visit();
    await page.keyboard.press("r");
    await heard(game, /^note of (10|11)$/);
    await expect.poll(() => offlineCopies(second)).toEqual(["someone else's"]);

    await page.goto(itch.latest());
    await heard(game, "created");
    expect((await offlineCopies(page)).filter((name) => name.includes("/html/"))).toEqual([]);
    itch.close();
  });

  test("a framed game keeps no offline copy on any host", async ({ game, page }) => {
    await openPage(game, '<iframe src="probe/"></iframe>');
    expect(await offlineCopies(page.frames()[1])).toEqual([]);
  });
});

test("an address that links could not be made from is refused", () => {
  const probe = copyOfProbe(test.info().outputPath());
  for (const url of ["example.org/game", "https://example.org/?p=1"])
    expect(() => probe.build("site", { url })).toThrow(/the game's URL must/);
});

/** Jekyll leaves out the names that start with these, unless the site has a .nojekyll. */
function startGitHubPages(folder) {
  const files = serveFolder(folder);
  return startServer((request, response) => {
    const dropped = /\/[_.#~]/.test(decodeURIComponent(request.url.split("?")[0]));
    if (dropped && !existsSync(join(folder, ".nojekyll"))) response.writeHead(404).end();
    else files(request, response);
  });
}

test("assets of any name load on GitHub Pages, and in a single file", async ({ game, page }, info) => {
  const names = ["_tiles.txt", "C#4.txt", "why? 100%.txt", "héros.txt", "maps/../_tiles.txt"];
  const probe = copyOfProbe(info.outputPath());
  // As macOS may store them, with each accent apart from its letter.
  for (const name of names.slice(0, -1)) probe.addAsset(name.normalize("NFD"), name);
  const pages = await startGitHubPages(probe.package());
  const single = pathToFileURL(`${probe.build("game", {}, "--single-file")}.html`);
  for (const address of [`${pages.url}/`, single]) {
    for (const name of names) {
      await page.goto(`${address}?file=${encodeURIComponent(name)}`);
      await heard(game, "created");
      await page.keyboard.press("l");
      await heard(game, `late ${name.replace("maps/../", "")}`);
    }
  }
  pages.close();
});

const mounted = '<div id="slot" style="width:320px"></div><script src="probe/game.js"></script>';

test("a mounted game takes neither its page's `step` nor its `manual` for test mode", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    Clipboard.prototype.writeText = async () => (window.copiedIn = window.event?.type);
  });
  await openPage(game, `${mounted}<p id="step">Step 1</p>`, "?manual=chapter-2&tap=c");
  await game.click({ x: 100, y: 200 });
  expect(await page.evaluate(() => window.copiedIn), "a tap is answered at once").toBe("pointerup");
  expect(await page.evaluate(() => window.step.id)).toBe("step");

  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await page.waitForTimeout(200);
  game.output.length = 0;
  await setHidden(page, true);
  await heard(game, "focus lost");
});

test("a mounted game changes only its own parameters, and leaves its page's query and hash", async ({
  game,
  page,
}) => {
  await openPage(game, `${mounted}<a href="#end">End</a>`, "?post=a%20b&draft#comments");
  await game.click({ x: 100, y: 200 });
  await game.press("p");
  await expect(page).toHaveURL(/other\.html\?post=a%20b&draft&room=1#comments$/);
  await game.press("q");
  await expect(page).toHaveURL(/other\.html\?post=a%20b&draft#comments$/);

  await page.getByRole("link").click();
  await game.ticks(5);
  expect(game.output.filter((line) => line.startsWith("navigated"))).toEqual([]);

  await openPage(game, mounted, "?floor=2&post=1");
  await game.click({ x: 100, y: 200 });
  await game.press("q");
  await expect(page, "a declared parameter is the game's").toHaveURL(/other\.html\?post=1$/);
});

test("a mounted game that cannot be downloaded says so without covering its page", async ({ game, page }) => {
  game.allowedErrors.push(/Failed to load resource|download failed/);
  await page.route(/\.wasm/, (route) => route.abort());
  const body = `<!doctype html><link rel="icon" href="data:,"><h1>An article</h1>${mounted}`;
  await page.route(/other\.html/, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${game.sitesUrl}/other.html`);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  const heading = await page.getByRole("heading").boundingBox();
  expect((await page.getByRole("alert").boundingBox()).y).toBeGreaterThanOrEqual(heading.y + heading.height);
});
