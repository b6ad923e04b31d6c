// Back, the address, the clipboard and the network, as a real browser has them.

import { expect, sitesFolder, test } from "../../tests/browser/fixture.js";
import { startServer } from "../../tests/browser/support/server.js";
import { serveFolder } from "../../web/tools/static.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const dialog = (page, name) => page.getByRole("dialog", { name });

/** Clicks a button, after the time in which a click would count as the second of a double one. */
async function use(game, name) {
  await expect(button(game.page, name)).toBeAttached();
  await game.ticks(26);
  await game.click(await game.centerOf(button(game.page, name)));
}

test.use({ viewport: { width: 400, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

test("Back closes the top thing, also with a foreign parameter and while a game loads, and then leaves", async ({
  game,
  page,
}) => {
  await game.open("skiff-arcade", "fbclid=x");
  await use(game, "Settings");
  await expect(dialog(page, "Settings")).toBeAttached();
  await page.goBack();
  await expect(dialog(page, "Settings")).toHaveCount(0);

  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/minesweeper/cells*", (route) => held.then(() => route.continue()));
  await use(game, "Minesweeper");
  await expect(page.getByRole("progressbar")).toBeAttached();
  await page.goBack();
  await expect(button(page, "Minesweeper")).toBeAttached();
  release();

  for (const name of ["Minesweeper", "Play", "Pause", "How to play"]) await use(game, name);
  await expect(dialog(page, "How to play")).toBeAttached();
  await page.goBack();
  await expect(dialog(page, "Paused")).toBeAttached();
  // A sheet that is closed by its own button leaves no step behind.
  await use(game, "Resume");
  await expect.poll(() => page.evaluate(() => history.state)).toBe("skiff");
  await page.goBack();
  await expect(button(page, "Sokoban")).toBeAttached();
  await expect(page).toHaveURL(/\?fbclid=x$/);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a link leaves the address when the player moves on, and what the browser refuses is told", async ({
  game,
  page,
}) => {
  game.allowedErrors.push(/Failed to load resource/);
  await page.addInitScript(() => {
    navigator.clipboard.writeText = navigator.clipboard.readText = () => Promise.reject(new Error("denied"));
    document.execCommand = () => false;
  });
  await game.open("skiff-arcade", "game=sokoban&level=3");
  await use(game, "This level");
  await expect(page).toHaveURL(/level=3/);
  await use(game, "Copy a link");
  await expect(dialog(page, "Not copied").getByRole("textbox")).toContainText("?game=sokoban&level=");
  await expect(game.announcements()).not.toContainText("Link copied");
  await use(game, "Close");

  await use(game, "Levels");
  await expect(page).toHaveURL(/\?game=sokoban$/);
  await use(game, "Import");
  const questions = [];
  page.on("dialog", (box) => questions.push(box.message()) && box.dismiss());
  await use(game, "Paste");
  await expect.poll(() => questions).toEqual(["Paste what you copied here:"]);

  await use(game, "Back");
  await use(game, "Settings");
  await page.context().route("**/pl.json", (route) => route.abort());
  await page.getByRole("radio", { name: "Polski" }).dispatchEvent("click");
  await expect(game.announcements()).toContainText("That language could not be downloaded.");
  await expect(page.getByRole("radio", { name: "Polski" })).not.toBeChecked();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the offline copy has one density, which serves a screen of another", async ({ game, page }) => {
    game.allowedErrors.push(/Failed to load resource/);
    const serve = serveFolder(sitesFolder);
    let online = true;
    const server = await startServer((request, response) =>
      online ? serve(request, response) : response.destroy(),
    );
    game.sitesUrl = server.url;
    await game.open("skiff-arcade");
    const cached = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        const whole = navigator.serviceWorker.controller && (await caches.match("./"));
        return whole
          ? (await (await caches.open(name)).keys()).map(({ url }) => decodeURIComponent(url))
          : [];
      });
    await expect.poll(cached, { timeout: 60_000 }).not.toEqual([]);
    const names = (await cached()).map((url) => url.split("/").at(-1));
    expect(names.filter((name) => /^(cells|segments)/.test(name)).sort()).toEqual([
      "cells@2x.json",
      "cells@2x.png",
      "segments@2x.fnt",
      "segments@2x_0.png",
    ]);
    expect(names.filter((name) => name.includes("@4x"))).toEqual([]);

    online = false;
    await game.command("Emulation.setDeviceMetricsOverride", {
      width: 320,
      height: 480,
      deviceScaleFactor: 3,
      mobile: false,
    });
    await game.open("skiff-arcade", "game=platformer&level=1&manual");
    await expect(button(page, "Pause")).toBeAttached();
    const asked = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(asked.map(decodeURIComponent).join()).toContain("sprites@4x.json");
    server.close();
  });
});
