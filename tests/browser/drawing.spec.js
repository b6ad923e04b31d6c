import { expect, test } from "./fixture.js";
import { expectPicture, heard, loseContext, openPage, openProbe, withoutWebGl } from "./support/probe.js";

test.use({ viewport: { width: 400, height: 300 } });

test("WebGL 2 draws the picture, and draws nothing while nothing moves", async ({ game }) => {
  await openProbe(game);
  expect(await game.renderer()).toBe("webgl2");
  await expectPicture(game);

  const still = await game.framesDrawn();
  await game.ticks(20);
  expect(await game.framesDrawn()).toBe(still);
  await game.press("a");
  await expect.poll(() => game.framesDrawn()).toBeGreaterThan(still);
});

test("without WebGL, Canvas 2D draws the same picture", async ({ game, page }) => {
  await withoutWebGl(page);
  await openProbe(game);
  expect(await game.renderer()).toBe("canvas2d");
  await expectPicture(game);
});

test("play goes on through a lost context, and the picture comes back", async ({ game, page }) => {
  await openProbe(game);
  await loseContext(page);
  await game.press("a");
  await heard(game, "press A 'a'");
  await page.evaluate(() => window.losing.restoreContext());
  await expectPicture(game);
});

test("where the GPU prefers it, flat values come from the first corner, in a restored context too", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    window.conventions = [];
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      const real = getExtension.call(this, name);
      if (name !== "WEBGL_provoking_vertex") return real;
      const provokingVertexWEBGL = (mode) => {
        window.conventions.push(mode);
        real?.provokingVertexWEBGL(mode);
      };
      return { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL };
    };
  });
  await openProbe(game);
  await loseContext(page);
  await page.evaluate(() => window.losing.restoreContext());
  await expectPicture(game);
  expect(await page.evaluate(() => window.conventions)).toEqual([0x8e4d, 0x8e4d]);
});

test("a context that the browser never restores is replaced", async ({ game, page }) => {
  await openProbe(game);
  await loseContext(page);
  await expectPicture(game);
  await game.click({ x: 50, y: 60 });
  await heard(game, "tap 0 0 at 50,60");
});

test("the game follows the window, the pixel ratio, notches and full screen", async ({ game, page }) => {
  const canvasSize = () => page.locator("canvas").evaluate(({ width, height }) => [width, height]);
  await openProbe(game);
  await heard(game, "size 400x300 ratio 1");

  await page.setViewportSize({ width: 300, height: 400 });
  await heard(game, "size 300x400 ratio 1");
  await game.command("Emulation.setDeviceMetricsOverride", {
    width: 300,
    height: 400,
    deviceScaleFactor: 2.5,
    mobile: false,
  });
  await heard(game, "size 300x400 ratio 2.5");
  await expect.poll(canvasSize).toEqual([750, 1000]);
  await game.click({ x: 100, y: 200 });
  await heard(game, "tap 0 0 at 100,200");

  await game.command("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 20, left: 10 } });
  await heard(game, "safe 10,40 290x340");

  await game.press("f");
  await heard(game, /full 1/);
  await game.press("f");
  await heard(game, /full 0/);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await heard(game, /dark 1 calm 1/);
});

test("a game mounts in an element of another page, which shows through and keeps its keys", async ({
  game,
  page,
}) => {
  await openPage(
    game,
    `<input style="display:block;height:20px;padding:0;border:0"><div id="slot" style="width:320px;margin-left:30px"></div>
    <script src="probe/game.js"></script>`,
  );
  // The element has no height of its own, so it takes the game's shape.
  await heard(game, "size 320x240 ratio 1");
  await expect
    .poll(() => game.pixels({ x: 54, y: 44 }, { x: 300, y: 240 }))
    .toEqual([
      [255, 0, 0],
      [0, 255, 0],
    ]);

  await page.locator("input:visible").pressSequentially("w");
  await expect(page.locator("input:visible")).toHaveValue("w");
  await game.click({ x: 130, y: 220 });
  await game.press("k");
  await expect.poll(() => game.output).toContain("press K 'k'");
  expect(game.output).toContain("tap 0 0 at 100,200");
  expect(game.output).not.toContain("press W 'w'");
});
