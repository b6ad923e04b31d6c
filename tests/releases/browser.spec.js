// What release 0.1.0 left in a browser opens whole in today's arcade.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "../browser/fixture.js";

const fixture = (name) => readFileSync(new URL(`0.1.0/saves/${name}`, import.meta.url));
const stored = JSON.parse(gunzipSync(fixture("browser.json.gz")));

/** Fills the site's storage before the arcade has ever run there. */
async function restore({ page, sitesUrl }) {
  await page.route("**/blank.html", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${sitesUrl}/blank.html`);
  await page.evaluate(async ({ localStorage: small, indexedDB: { name, version, store, items } }) => {
    for (const [key, value] of Object.entries(small)) localStorage.setItem(key, value);
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      const large = opening.result.createObjectStore(store);
      for (const [key, text] of Object.entries(items)) large.put(new TextEncoder().encode(text), key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, stored);
}

/** The line of each save in a save file or an export. */
const savesIn = (file) => file.trimEnd().split("\n").slice(1, -1);

async function activate(game, name) {
  await game.page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  await game.ticks(24);
  await game.loaded();
}

test.use({ viewport: { width: 400, height: 700 }, contextOptions: { reducedMotion: "reduce" } });

test("every save in the release's browser storage is read, and a large pack opens", async ({
  game,
  page,
}) => {
  await restore(game);
  await game.open("skiff-arcade", "manual");
  await activate(game, "Settings");
  await expect(page.getByRole("slider", { name: "Sound" })).toHaveAttribute("aria-valuetext", "75%");
  const { bytes } = await game.download(() => activate(game, "Export"));

  const small = Object.entries(stored.localStorage)
    .filter(([key, value]) => key.endsWith(".save") && value.startsWith("skiff-save"))
    .map(([, value]) => Buffer.from(value, "latin1").toString());
  const expected = [...small, ...Object.values(stored.indexedDB.items)].flatMap(savesIn);
  const exported = savesIn(bytes.toString());
  expect(expected).toHaveLength(25);
  expect(expected.filter((line) => !exported.includes(line)).map((line) => line.slice(0, 60))).toEqual([]);

  await game.open("skiff-arcade", "game=sokoban&level=1&manual");
  await game.ticks(24);
  await activate(game, "Levels");
  await activate(game, "Packs: First Shift");
  await activate(game, /4.?200 levels/);
  await expect(async () => {
    await game.ticks(30);
    await expect(page.getByRole("button", { name: "1. Level 1", exact: true })).toBeAttached({
      timeout: 100,
    });
  }).toPass();
  await expect(page.getByRole("button", { name: "Packs: Long shift" })).toBeAttached();
});

test("the release's share links open their board and their level", async ({ game, page }) => {
  const [board, level] = fixture("links.txt").toString().split("\n");
  await game.open("skiff-arcade", `${board.slice(1)}&manual`);
  await expect(async () => {
    await game.ticks(20);
    expect(await page.getByRole("gridcell").count()).toBe(81);
  }).toPass();
  await game.press("Space");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain(board.split("board=")[1]);

  await game.open("skiff-arcade", `${level.slice(1)}&manual`);
  await game.ticks(24);
  await expect(page.getByText("Round the Corner").first()).toBeAttached();
});
