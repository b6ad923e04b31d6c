import { readFile } from "node:fs/promises";
import { expect, test } from "./fixture.js";
import { withoutWebGl } from "./support/probe.js";

test.use({ viewport: { width: 300, height: 200 } });

const coral = [255, 92, 108];
const mint = [47, 211, 160];
const black = [0, 0, 0];

test("a map with compressed layers loads after the asset step", async ({ game }) => {
  await game.open("map-viewer", "map=encodings.tmx");
  await expect.poll(() => game.pixels({ x: 70, y: 60 }, { x: 150, y: 60 })).toEqual([coral, mint]);
});

test("an LDtk level loads, with an Aseprite file as its tileset", async ({ game }) => {
  await game.open("map-viewer", "map=castle.ldtk%23Hall");
  await expect
    .poll(() => game.pixels({ x: 25, y: 65 }, { x: 45, y: 65 }, { x: 75, y: 65 }))
    .toEqual([
      [255, 0, 0],
      [0, 255, 0],
      [0, 0, 255],
    ]);
});

test("a tileset's transparent colour is cleared", async ({ game }) => {
  await game.open("map-viewer", "map=layers.tmx");
  await expect.poll(() => game.pixels({ x: 10, y: 65 }, { x: 73, y: 153 })).toEqual([coral, black]);
});

test("a map has its class's defaults, and its pictures the pixels that they have natively", async ({
  game,
}) => {
  await game.open("map-viewer", "map=classes.tmx");
  const points = [
    { x: 48, y: 16 },
    { x: 48, y: 80 },
    { x: 112, y: 16 },
    { x: 112, y: 80 },
    { x: 160, y: 1 },
  ];
  // JPEG is off by a little.
  const rounded = async () =>
    (await game.pixels(...points)).map((color) => color.map((part) => Math.round(part / 32)));
  await expect.poll(rounded).toEqual([
    [8, 0, 0],
    [0, 0, 8],
    [8, 0, 0],
    [0, 0, 8],
    [2, 2, 2],
  ]);
});

for (const renderer of ["webgl2", "canvas2d"]) {
  test(`tiles show no seams at a fractional zoom in ${renderer}`, async ({ game, page }) => {
    if (renderer === "canvas2d") await withoutWebGl(page);
    await game.open("map-viewer", "map=encodings.tmx&fill=1");
    expect(await game.renderer()).toBe(renderer);
    // The tile is coral and ink, so any other colour comes from the background or a neighbour in the sheet.
    const foreign = ([red, green, blue]) => {
      const share = (red - 27) / 228;
      return Math.abs(33 + 59 * share - green) > 3 || Math.abs(64 + 44 * share - blue) > 3;
    };
    const points = Array.from({ length: 3600 }, (_, i) => ({ x: i % 60, y: Math.floor(i / 60) }));
    await expect.poll(async () => (await game.pixels(...points)).filter(foreign).length).toBe(0);
  });
}

test("broken XML and a compressed map from elsewhere get clear errors", async ({ game, page }) => {
  const errors = [];
  game.allowedErrors.push(/\.tmx/);
  page.on("console", (message) => errors.push(message.text()));
  const compressed = await readFile("tests/formats/data/maps/encodings.tmx");
  await page.route("**/broken.tmx*", (route) => route.fulfill({ body: "<map>\n<layer></map>" }));
  await page.route("**/raw.tmx*", (route) => route.fulfill({ body: compressed }));

  await game.open("map-viewer", "map=broken.tmx");
  await expect.poll(() => errors.join()).toContain("broken.tmx:2:10: bad XML");
  await game.open("map-viewer", "map=raw.tmx");
  await expect.poll(() => errors.join()).toContain("zlib layers reach the web through the asset step");
});
