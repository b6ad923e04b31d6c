import { expect, test } from "./fixture.js";
import { heard } from "./support/probe.js";

test.use({ viewport: { width: 400, height: 300 } });

async function expectLetters(game) {
  const [white, ground] = [Array(3).fill(255), Array(3).fill(64)];
  const points = [
    ["a glyph of a grey TGA page", 20, 20, white],
    ["the ground beside it", 60, 20, ground],
    ["a letter beside an emoji", 20, 100, [255, 0, 0]],
    ["just inside a distance field's edge", 28, 240, white],
    ["just outside it", 12, 240, ground],
  ];
  const [[red, green], ...seen] = await game.pixels(
    { x: 80, y: 100 },
    ...points.map(([, x, y]) => ({ x, y })),
  );
  expect(points.map(([name], i) => [name, seen[i]])).toEqual(
    points.map(([name, , , color]) => [name, color]),
  );
  expect(green, "a green emoji in red text").toBeGreaterThan(red + 30);
}

test("the browser breaks lines, picks plurals, keeps emoji's colours and tells what it lacks", async ({
  game,
  page,
}) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "error" && warnings.push(message.text()));
  game.allowedErrors.push(/ has no "|font named/);
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = 0;
    CanvasRenderingContext2D.prototype.fillText = function (...parts) {
      window.painted++;
      fillText.apply(this, parts);
    };
  });
  await game.open("probe", "text=1");
  for (const line of [
    "ideographs 4x2",
    "full stop 3x2",
    "poem 4x200",
    "emoji 2x2",
    "hyphen 5x2",
    "spaces 7x2",
    "Arabic 5x2",
    "letters 4",
    "plurals zero one two few many other",
  ]) {
    await heard(game, line);
  }

  await game.ticks(30);
  await expectLetters(game);

  // The score has shown every digit by now.
  const painted = await page.evaluate(() => window.painted);
  await game.ticks(10);
  expect(await page.evaluate(() => window.painted)).toBe(painted);

  expect(warnings.filter((warning) => !warning.startsWith("The bitmap font"))).toEqual([
    'There is no loaded or installed font named "Comic Snas"',
    'The default font has no "\u0378" (U+0378), nor has any font of this device',
  ]);
});

test("Canvas 2D draws the same letters", async ({ game, page }) => {
  game.allowedErrors.push(/ has no "|font named/);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  });
  await game.open("probe", "text=1");
  await heard(game, "created");
  await game.ticks(30);
  expect(await game.renderer()).toBe("canvas2d");
  await expectLetters(game);
});

test("small text is no wider than the room that it is painted into", async ({ game, page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.spare = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      window.spare[text] = this.canvas.width - x - this.measureText(text).width;
      fillText.call(this, text, x, y);
    };
  });
  await game.open("probe", "manual");
  await game.press("g");
  const spare = await page.evaluate(() => Object.entries(window.spare).find(([text]) => text.length > 50)[1]);
  // The margin for overhangs, and what rounding adds.
  expect(spare).toBeGreaterThan(3.5);
  expect(spare).toBeLessThan(6);
});
