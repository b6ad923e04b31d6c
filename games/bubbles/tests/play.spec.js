import { expect, phone, test } from "../../../tests/browser/fixture.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function figure(page, name) {
  const text = await page.getByText(new RegExp(`^${name}\\W+\\d+$`)).textContent();
  return Number(text.match(/\d+/)[0]);
}

/** Runs ticks without filling their pixels, which is nearly all of the cost on a software GPU. */
function hurry(game, ticks) {
  return game.page.evaluate((ticks) => {
    const gl = WebGL2RenderingContext.prototype;
    const { drawElements, clear } = gl;
    Object.assign(gl, { drawElements() {}, clear() {} });
    for (let tick = 0; tick < ticks; tick++) window.step();
    Object.assign(gl, { drawElements, clear });
  }, ticks);
}

/** Leaves the bubbles alone for long enough to lose. */
async function waitForResults(game, seconds) {
  await hurry(game, seconds * 60);
  await game.ticks(1);
  await expect(game.page.getByRole("heading", { name: "Your best yet!" })).toBeAttached();
}

/** Points across the screen, close enough together that no bubble slips between them. */
function rowAt(page, share, gap) {
  const { width, height } = page.viewportSize();
  return Array.from({ length: Math.floor(width / gap) }, (_, i) => ({
    x: gap * (i + 0.5),
    y: height * share,
  }));
}

test.describe("in a small window", () => {
  test.use({ viewport: { width: 320, height: 480 } });

  test("the mouse plays Classic to its end, and the best score outlives a reload", async ({ game, page }) => {
    await game.open("skiff-arcade", "game=bubbles&mode=classic&seed=2&manual");
    await hurry(game, 290);
    // With this seed, a large bubble is here by now.
    await game.click({ x: 138, y: 262 });
    await game.click({ x: 260, y: 120 });
    await expect(page.getByText(/^Accuracy\W+50%$/)).toBeAttached();
    await waitForResults(game, 45);

    await game.open("skiff-arcade", "game=bubbles&manual");
    await game.click(await game.centerOf(button(page, "Play")));
    await hurry(game, 30);
    await game.click(await game.centerOf(button(page, "Best scores")));
    await hurry(game, 30);
    await game.click(await game.centerOf(page.getByRole("radio", { name: "Classic" })));
    await expect(page.getByText(/^\d{4}-\d\d-\d\d$/)).toHaveCount(1);
    expect(await game.accessibilityFaults()).toEqual([]);
  });

  test("a player who chose the seed and steps by hand sets no record", async ({ game, page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "webdriver", { value: false }));
    await game.open("skiff-arcade", "game=bubbles&mode=classic&seed=2&manual");
    await hurry(game, 290);
    await game.click({ x: 138, y: 262 });
    await expect(page.getByText(/^Accuracy\W+100%$/)).toBeAttached();
    await hurry(game, 45 * 60);
    await game.ticks(1);
    await expect(page.getByText(/sets no record/).first()).toBeAttached();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("bubbles.scores");
  });

  test("keys alone lead from the title to the end of Arcade", async ({ game, page }) => {
    await game.open("skiff-arcade", "game=bubbles&seed=1&manual");
    for (let screen = 0; screen < 2; screen++) {
      await game.press("Space");
      await hurry(game, 30);
    }
    await hurry(game, 200);
    for (let sweep = 0; sweep < 60 && (await figure(page, "Score")) === 0; sweep++) {
      const key = (sweep + 3) % 12 < 6 ? "ArrowLeft" : "KeyD";
      await page.keyboard.down(key);
      await hurry(game, 6);
      await page.keyboard.up(key);
      await hurry(game, 4);
      await game.press("Space");
    }
    await waitForResults(game, 25);
  });
});

test.describe("on a phone", () => {
  test.use({ ...phone, deviceScaleFactor: 1 });

  test("several fingers play Arcade to its end, and never scroll or zoom the page", async ({
    game,
    page,
  }) => {
    await game.open("skiff-arcade", "game=bubbles&mode=arcade&seed=1&manual");
    await hurry(game, 260);
    for (const share of [0.45, 0.52, 0.59]) await game.tap(...rowAt(page, share, 48));
    await expect.poll(() => figure(page, "Score")).toBeGreaterThan(0);

    await game.swipe(
      [
        { x: 180, y: 400 },
        { x: 60, y: 250 },
      ],
      [
        { x: 210, y: 440 },
        { x: 330, y: 600 },
      ],
    );
    expect(await page.evaluate(() => [window.scrollY, window.visualViewport.scale])).toEqual([0, 1]);
    await waitForResults(game, 25);
  });
});
