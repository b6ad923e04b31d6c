// Pictures that come in two steps on a slow line, and that leave the GPU when there are too many.

import { expect, test } from "./fixture.js";

test("on a slow line a game starts on its 1x pictures, without its sounds, and then turns sharp", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(decodeURIComponent(request.url().split("/").pop())));
  // The line is judged by how long the program took to come.
  await page.addInitScript(() => {
    performance.getEntriesByName = () => [
      { transferSize: 1, encodedBodySize: 200, responseStart: 0, responseEnd: 1 },
    ];
    const { texImage2D } = WebGL2RenderingContext.prototype;
    window.widths = [];
    WebGL2RenderingContext.prototype.texImage2D = function (...parts) {
      window.widths.push(parts.at(-1)?.width);
      texImage2D.apply(this, parts);
    };
  });
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\.mp3$|(cells|icons)(@|%40)2x\.png$/, (route) => held.then(() => route.continue()));
  await page.goto(`${game.sitesUrl}/skiff-arcade/?game=minesweeper&mode=beginner`);
  await expect(page.getByRole("grid", { name: "Minefield" })).toBeAttached();
  expect(fetched.filter((name) => /^(cells|cards).*png/.test(name))).toEqual(["cells.png"]);
  const drafts = await page.evaluate(() => window.widths.splice(0).filter((width) => width > 100));

  release();
  await game.loaded();
  expect(fetched).toContain("cells@2x.png");
  const sharp = await page.evaluate(() => window.widths.filter((width) => width > 100));
  expect(sharp.map((width) => drafts.includes(width / 2))).toEqual([true, true]);
});

test("the oldest of too many pictures leaves the GPU, and is back in the frame that shows it", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { deleteTexture } = WebGL2RenderingContext.prototype;
    window.deleted = 0;
    WebGL2RenderingContext.prototype.deleteTexture = function (texture) {
      window.deleted++;
      deleteTexture.call(this, texture);
    };
  });
  await game.open("probe", "manual");
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4096, height: 4096 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "#ff000080" }).fillRect(0, 0, 4096, 4096);
    return canvas.toDataURL().split(",")[1];
  });
  await page.route(/large-\d\.png$/, (route) => route.fulfill({ body: Buffer.from(png, "base64") }));
  const place = { x: 360, y: 40 };
  const [ground] = await game.pixels(place);
  for (let count = 0; count < 6; count++) {
    await game.press("i");
    await game.loaded();
    await game.press("a");
  }
  expect(await page.evaluate(() => window.deleted)).toBeGreaterThan(0);

  await page.keyboard.press("j");
  await game.ticks(1);
  const [shown] = await game.pixels(place);
  for (const [i, level] of [255, 0, 0].entries()) expect(shown[i]).toBeCloseTo((ground[i] + level) / 2, -0.5);
});
