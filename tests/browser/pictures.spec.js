// The picture cases of tests/effects, on the web's two renderers.

import { expect, test } from "./fixture.js";
import { loseContext, withoutWebGl } from "./support/probe.js";

test.use({ viewport: { width: 64, height: 64 } });

/** Starts the next case, and returns its description; null after the last. */
async function nextCase(game) {
  game.output.length = 0;
  await game.page.keyboard.press("n");
  await game.page.evaluate(() => window.step());
  await expect.poll(() => game.output.length, { intervals: [10] }).toBe(1);
  return JSON.parse(game.output[0].slice("case ".length));
}

/** Runs some ticks, and names the samples that the canvas then gets wrong. */
function wrongSamples(page, ticks, name, samples) {
  return page.evaluate(
    ([ticks, name, samples]) => {
      for (let tick = 0; tick < ticks; tick++) window.step();
      const copy = new OffscreenCanvas(64, 64).getContext("2d");
      copy.drawImage(document.querySelector("canvas"), 0, 0);
      return samples.flatMap(([x, y, red, green, blue, tolerance]) => {
        const seen = [...copy.getImageData(x, y, 1, 1).data.slice(0, 3)];
        const right = [red, green, blue].every((part, i) => Math.abs(part - seen[i]) <= tolerance);
        return right ? [] : `${name}: ${x},${y} is ${seen}, not ${[red, green, blue]}`;
      });
    },
    [ticks, name, samples],
  );
}

for (const renderer of ["webgl2", "canvas2d"]) {
  test(`every picture case shows its colours in ${renderer}`, async ({ game, page }) => {
    const errors = [];
    page.on("console", (message) => /error|warning/.test(message.type()) && errors.push(message.text()));
    if (renderer === "canvas2d") {
      await withoutWebGl(page);
      game.allowedErrors.push(/cannot run here/);
    }
    await game.open("probe", "manual&pictures=1");
    expect(await game.renderer()).toBe(renderer);
    const wrong = [];
    let count = 0;
    for (let shown = await nextCase(game); shown; shown = await nextCase(game), count++) {
      wrong.push(...(await wrongSamples(page, shown.ticks, shown.name, shown[renderer])));
      await game.ticks(shown.ticks + 1);
    }
    expect(wrong).toEqual([]);
    expect(count).toBeGreaterThan(30);
    expect(errors.filter((error) => /GL_INVALID|INVALID_/.test(error))).toEqual([]);
    // Each of the two shader files says so once.
    expect(errors.filter((error) => /drawn plain/.test(error)).length).toBe(renderer === "canvas2d" ? 2 : 0);
  });
}

test("canvases, made pictures, kept groups, effects and lights come back after a lost context", async ({
  game,
  page,
}) => {
  await game.open("probe", "manual&pictures=1");
  const chosen = /a canvas|of pixels|fade as one|an outline|soft shadows/;
  let count = 0;
  for (let shown = await nextCase(game); shown; shown = await nextCase(game)) {
    if (!chosen.test(shown.name)) continue;
    // Some of what it draws on its canvas, it draws while the context is lost.
    await game.ticks(1);
    await loseContext(page);
    await game.ticks(shown.ticks);
    await page.evaluate(() => window.losing.restoreContext());
    await expect.poll(() => wrongSamples(page, 1, shown.name, shown.webgl2), { intervals: [50] }).toEqual([]);
    count++;
  }
  expect(count).toBe(6);
});
