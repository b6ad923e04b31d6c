import { expect, test } from "../../tests/browser/fixture.js";

test.use({
  viewport: { width: 360, height: 560 },
  userAgent: "Safari/605.1.15",
  contextOptions: { reducedMotion: "reduce" },
});

test("where the browser may erase progress, the first win offers the export, and later only Settings do", async ({
  game,
  page,
}) => {
  const warning = page.getByText("This browser may erase your progress").filter({ visible: true });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const win = async () => {
    await game.open("skiff-arcade", "game=sokoban&level=1");
    await expect(page.getByRole("gridcell").first()).toBeAttached();
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight"]) await game.press(key);
    await expect(warning).toHaveCount(0);
    await game.press("ArrowRight");
    await expect(button("Next level")).toBeFocused({ timeout: 30_000 });
  };
  await page.addInitScript(() => {
    navigator.storage.persist = navigator.storage.persisted = async () => false;
  });

  await win();
  await expect(warning.first()).toBeAttached();
  // The results take no input at first.
  await game.ticks(40);
  const { bytes } = await game.download(async () => game.click(await game.centerOf(button("Export"))));
  expect(bytes.toString()).toContain("sokoban.record.");

  await win();
  await expect(warning).toHaveCount(0);
  await game.open("skiff-arcade");
  await game.click(await game.centerOf(button("Settings")));
  await expect(warning).toBeAttached();
});
