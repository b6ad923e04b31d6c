import { createRequire } from "node:module";
import { expect, phone, test } from "../../tests/browser/fixture.js";

const axePath = createRequire(import.meta.url).resolve("axe-core");

async function expectAccessible(page) {
  await page.addScriptTag({ path: axePath });
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Waits out a change of screen, and whatever the new one loads. */
async function settle(game) {
  await game.ticks(2);
  await game.loaded();
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the menu, settings and a title work by keyboard alone, and axe-core finds nothing", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open("skiff-arcade", "manual");
  await settle(game);
  await expect(button(page, "Minesweeper")).toBeFocused();
  expect(fetched.filter((url) => /minesweeper|sokoban|ru\.json/.test(url))).toEqual([]);
  await expectAccessible(page);

  await game.press("ArrowUp");
  await game.press("Enter");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await game.press("Tab");
  await game.press("ArrowLeft");
  await expect(page.getByRole("slider", { name: "Sound" })).toHaveAttribute("aria-valuetext", "75%");
  await expectAccessible(page);
  await game.press("Escape");

  await game.press("Tab");
  await game.press("Enter");
  await settle(game);
  await expect(button(page, "Play")).toBeFocused();
  await expect(page).toHaveURL(/game=minesweeper/);
  await expectAccessible(page);
});

test("the loading bar shows how much has arrived", async ({ game, page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/kit/icons*.json*", (route) => held.then(() => route.continue()));
  await page.goto(`${game.sitesUrl}/skiff-arcade/`);
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^[5-9]\d$/);
  release();
  await expect(button(page, "Settings")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("Settings offer full screen only where the browser has it", async ({ game, page }) => {
    const switchesForFullScreen = async () => {
      await game.open("skiff-arcade", "manual");
      await game.tap(await game.centerOf(button(page, "Settings")));
      await expect(page.getByRole("dialog", { name: "Settings" })).toBeAttached();
      return page.getByRole("switch", { name: "Full screen" }).count();
    };
    expect(await switchesForFullScreen()).toBe(1);
    // As on an iPhone.
    await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
    expect(await switchesForFullScreen()).toBe(0);
  });

  test("Back returns to the menu, and a chosen language mirrors it and is kept", async ({ game, page }) => {
    await game.open("skiff-arcade");
    await game.tap(await game.centerOf(button(page, "Minesweeper")));
    await expect(button(page, "Play")).toBeVisible();
    await page.goBack();

    await expect(button(page, "Minesweeper")).toBeVisible();
    await game.tap(await game.centerOf(button(page, "Settings")));
    await game.tap(await game.centerOf(page.getByRole("radio", { name: "العربية" })));
    await expect(page.getByRole("dialog", { name: "الإعدادات" })).toBeVisible();

    await game.reload();
    expect((await game.centerOf(button(page, "الإعدادات"))).x).toBeLessThan(60);
    await expect(page.locator("[dir=rtl][lang=ar]")).toHaveCount(1);
  });
});
