import { expect, phone, test } from "../../../tests/browser/fixture.js";

const square = (page, row, column) =>
  page.getByRole("gridcell", { name: new RegExp(`row ${row}, column ${column}$`) });

async function start(game, query) {
  await game.open("skiff-arcade", `game=sokoban&manual&${query}`);
  await settle(game);
}

/** Lets a fade, a walk or a celebration end. */
async function settle(game) {
  await game.ticks(24);
  await game.loaded();
}

async function expectSolved(game) {
  await game.ticks(70);
  await expect(game.page.getByRole("heading", { name: "Solved!" })).toBeAttached();
  // The results take no input at first.
  await game.ticks(40);
}

// Still frames are not drawn, which spares a software GPU most of its work.
test.use({ viewport: { width: 360, height: 480 }, contextOptions: { reducedMotion: "reduce" } });

test("keys solve the first level across a reload, and the mouse the second", async ({ game, page }) => {
  await start(game, "level=1");
  for (const key of ["ArrowDown", "KeyD", "ArrowRight"]) await game.press(key);
  await game.reload();
  await settle(game);
  await game.press("ArrowRight");
  await expectSolved(game);

  await game.click(await game.centerOf(page.getByRole("button", { name: "Next level" })));
  await settle(game);
  await game.click(await game.centerOf(page.getByRole("gridcell", { name: /^Crate/ })));
  await game.click(await game.centerOf(page.getByRole("gridcell", { name: /^Goal/ })));
  await expectSolved(game);
});

test("a screen reader plays to the end through the accessibility tree alone", async ({ game, page }) => {
  const activate = async (name) => {
    await page.getByRole("gridcell", { name }).dispatchEvent("click");
    await game.ticks(3);
  };
  await start(game, "level=1");
  expect(await game.accessibilityFaults()).toEqual([]);
  await activate("Floor, row 3, column 3");
  await expect(game.announcements()).toContainText("Right: Crate.");
  await activate(/^Crate/);
  await activate(/^Goal, destination/);
  await expectSolved(game);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("in the editor a pinch paints nothing, and the title's field covers nothing else", async ({
    game,
    page,
  }) => {
    const tap = async (locator) => {
      await expect(locator).toBeAttached();
      const box = await locator.boundingBox();
      await game.tap({ x: box.x + box.width / 2, y: box.y + box.height - 20 });
      await settle(game);
    };
    const button = (name) => page.getByRole("button", { name, exact: true });
    await start(game, "level=1");
    await tap(button("Levels"));
    await tap(button("Editor"));
    await game.touch({ x: 170, y: 380 });
    await game.touch({ x: 130, y: 380 });
    await game.ticks(12);
    await game.swipe(
      [
        { x: 130, y: 380 },
        { x: 80, y: 380 },
      ],
      [
        { x: 220, y: 380 },
        { x: 300, y: 380 },
      ],
    );
    await settle(game);
    await expect(button("Undo")).toBeDisabled();

    await tap(button("This level"));
    for (const name of ["Title", "Author"]) {
      await tap(page.getByRole("textbox", { name }));
      await page.keyboard.type(`My ${name}`);
      await settle(game);
      await expect(page.getByRole("dialog").getByRole("textbox", { name })).toHaveText(`My ${name}`);
    }
    await tap(button("New level"));
    await expect(page.getByRole("dialog", { name: "Replace" })).toBeAttached();
  });

  test("a chosen file is kept across visits, and fingers solve it", async ({ game, page }) => {
    const tap = async (locator) => {
      await game.tap(await game.centerOf(locator));
      await settle(game);
    };
    await start(game, "level=1");
    await tap(page.getByRole("button", { name: "Levels" }));
    await tap(page.getByRole("button", { name: "Import" }));
    const chooser = page.waitForEvent("filechooser");
    await tap(page.getByRole("button", { name: "Choose a file" }));
    // Only the browser can decode this, and its title must stay text.
    const file = `<?xml version="1.0" encoding="windows-1250"?>\r\n<SokobanLevels><LevelCollection>
      <Level Id="Caf\xe9 \xb3 &lt;img src=x onerror=alert(1)&gt;"><L>7#|#5-#|#@$--.#|7#</L></Level>
      </LevelCollection></SokobanLevels>`;
    await (await chooser).setFiles({
      name: "mine.slc",
      mimeType: "text/plain",
      buffer: Buffer.from(file, "latin1"),
    });
    await expect(async () => {
      await game.ticks(5);
      await expect(game.announcements()).toContainText("1 level added.", { timeout: 200 });
    }).toPass();

    await start(game, "");
    await game.tap({ x: 195, y: 420 });
    await settle(game);
    await expect(page.getByText("Café ł <img src=x onerror=alert(1)>")).toBeAttached();
    await game.swipe([
      { x: 100, y: 600 },
      { x: 250, y: 600 },
    ]);
    await game.tap(await game.centerOf(square(page, 3, 4)));
    await game.tap(await game.centerOf(square(page, 3, 6)));
    await expectSolved(game);
  });
});
