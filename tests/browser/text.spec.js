import { expect, test } from "./fixture.js";
import { heard } from "./support/probe.js";

test.use({ viewport: { width: 400, height: 300 } });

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
  const points = [20, 20, 60, 20, 20, 100, 80, 100];
  const [letter, ground, block, [red, green]] = await game.pixels(
    ...[0, 2, 4, 6].map((at) => ({ x: points[at], y: points[at + 1] })),
  );
  expect({ letter, ground, block }).toEqual({
    letter: [255, 255, 255],
    ground: [64, 64, 64],
    block: [255, 0, 0],
  });
  expect(green).toBeGreaterThan(red + 30);

  // The score has shown every digit by now.
  const painted = await page.evaluate(() => window.painted);
  await game.ticks(10);
  expect(await page.evaluate(() => window.painted)).toBe(painted);

  expect(warnings.filter((warning) => !warning.startsWith("The bitmap font"))).toEqual([
    'There is no loaded or installed font named "Comic Snas"',
    'The default font has no "\u0378" (U+0378), nor has any font of this device',
  ]);
});
