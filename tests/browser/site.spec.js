// The site as it is published: downloads that fail, offline play, updates, and the single file.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { serveFolder } from "../../web/tools/static.js";
import { expect, sitesFolder, test } from "./fixture.js";
import { expectPicture, heard, openProbe } from "./support/probe.js";
import { startServer } from "./support/server.js";
import { copyOfProbe } from "./support/sites.js";

test.use({ viewport: { width: 400, height: 300 } });

for (const file of [/game\.js/, /\.wasm/]) {
  test(`a failed download of ${file} shows a message and a retry`, async ({ game, page }) => {
    game.allowedErrors.push(/Failed to load resource|download failed/);
    await page.route(file, (route) => route.abort(), { times: 1 });
    await page.goto(`${game.sitesUrl}/probe/`);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.getByRole("button", { name: "Try again" }).click();
    await heard(game, "created");
  });
}

test("a broken asset is named with its cause, and can be tried again", async ({ game, page }) => {
  game.allowedErrors.push(/quarters.*damaged/);
  await page.route(/quarters/, (route) => route.fulfill({ body: "not a picture" }), { times: 1 });
  await game.open("probe");
  await expect(page.locator("body")).toContainText(/quarters.*\.png: it is damaged/);
  await game.click({ x: 200, y: 150 });
  await heard(game, "created");
});

test("the single-file page runs from a file, with no server, and its links hide the file's folder", async ({
  game,
  page,
}) => {
  await page.goto(`${pathToFileURL(resolve(sitesFolder, "probe.html"))}`);
  await heard(game, "created");
  await expectPicture(game);
  await game.press("h");
  await heard(game, "link probe.html?room=1");
  await game.press("u");
  await expect(page.getByRole("button", { name: "Go" })).toBeAttached();
});

/** Serves a copy of the probe under /deep/path/. `publish` replaces it with one whose late.txt says `text`. */
async function startHost(game, folder) {
  const probe = copyOfProbe(folder);
  const files = serveFolder(folder);
  const host = {
    online: true,
    publish(text) {
      probe.addAsset("late.txt", text);
      probe.build("deep/path/probe");
    },
    ...(await startServer((request, response) =>
      host.online ? files(request, response) : response.destroy(),
    )),
  };
  game.sitesUrl = `${host.url}/deep/path`;
  host.publish("one");
  return host;
}

test("a page that has outlived its version asks for a reload instead of using new files", async ({
  game,
  page,
}, info) => {
  game.allowedErrors.push(/404|late\.txt/);
  const host = await startHost(game, info.outputPath());
  await openProbe(game);
  host.publish("two");
  await page.keyboard.press("l");
  await expect(page.getByRole("alert")).toContainText("updated");
  expect(game.output).not.toContain("late two");
  host.close();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const wholeVersions = (page) =>
    page.evaluate(async () => {
      const pages = await Promise.all(
        (await caches.keys()).map((cacheName) => caches.match("./", { cacheName })),
      );
      return navigator.serviceWorker.controller && pages.filter(Boolean).length;
    });

  test("the site installs, plays offline, and updates without mixing versions", async ({
    game,
    page,
  }, info) => {
    const host = await startHost(game, info.outputPath());
    await openProbe(game);
    await expect.poll(() => wholeVersions(page)).toBe(1);
    const { installabilityErrors } = await game.command("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    host.online = false;
    await openProbe(game, "room=2");
    await expectPicture(game);

    host.publish("two");
    host.online = true;
    await game.press("l");
    await heard(game, "late one");

    await openProbe(game);
    await game.press("l");
    await heard(game, "late two");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => wholeVersions(page)).toBe(2);

    host.online = false;
    await openProbe(game);
    await game.press("l");
    await heard(game, "late two");
    host.close();
  });
});
