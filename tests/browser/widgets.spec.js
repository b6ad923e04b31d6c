import { expect, test } from "./fixture.js";

// The gallery's list of examples lies above the game.
test.use({ viewport: { width: 800, height: 900 } });

test("a game's own widget takes keys and clicks, and is in the accessibility tree", async ({
  game,
  page,
}) => {
  await game.open("gallery", "example=custom");
  const crew = page.getByRole("slider", { name: "Crew" });
  await expect(crew).toHaveAttribute("aria-valuetext", "4 of 5");
  const { x, y, width, height } = await crew.boundingBox();
  await game.click({ x: x + width - 10, y: y + height / 2 });
  await expect(crew).toHaveAttribute("aria-valuetext", "5 of 5");
  await game.press("ArrowLeft");
  await game.press("ArrowLeft");
  await expect(crew).toHaveAttribute("aria-valuetext", "3 of 5");
  expect(await game.accessibilityFaults()).toEqual([]);
});

test("a skinned switch shows the skin's frames", async ({ game, page }) => {
  await game.open("gallery", "example=skin");
  const torches = page.getByRole("switch", { name: "Torches" });
  const { x, y, width, height } = await torches.boundingBox();
  const unit = height / 48;
  const ground = (fromEnd) => game.pixels({ x: x + width - fromEnd * unit, y: y + height / 2 });
  expect(await ground(42)).toEqual([[0x3f, 0x9e, 0x4f]]);
  await game.click(await game.centerOf(torches));
  await expect(torches).not.toBeChecked();
  await expect.poll(() => ground(10)).toEqual([[0x1e, 0x17, 0x33]]);
});
