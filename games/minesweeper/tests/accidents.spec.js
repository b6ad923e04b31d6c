// Real fingers and a real mouse on a large board: nothing but a plain tap or click may open or flag a cell.

import { expect, test } from "../../../tests/browser/fixture.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const middle = { x: 190, y: 300 };

/** The number of moves in the stored game. Each takes four letters. */
const movesMade = (page) =>
  page.evaluate(() => {
    const save = localStorage.getItem("skiff/skiff-arcade/minesweeper.match.custom.save");
    return /"moves":"([^"]*)"/.exec(save)[1].length / 4;
  });

/** Where the board is once it has come to rest. The mirror follows the game within 50 ms. */
async function view(game, page) {
  await game.ticks(60);
  await page.waitForTimeout(120);
  return page.getByRole("grid", { name: "Minefield" }).boundingBox();
}

/** Presses a button, and waits out the guard against double taps and what the press sets moving. */
async function use(game, press, locator) {
  await press(await game.centerOf(locator));
  await game.ticks(30);
  await game.page.waitForTimeout(120);
}

/** Types a size of 100 by 60 into the custom form, pressing each field, and starts the board. */
async function openLargeBoard(game, page, press) {
  await game.open("skiff-arcade", "game=minesweeper&mode=beginner&seed=1&manual");
  await game.ticks(20);
  await use(game, press, button(page, "Boards"));
  await button(page, "Custom").dispatchEvent("click");
  await game.ticks(30);
  for (const [name, number] of [
    ["Width", "100"],
    ["Height", "60"],
    ["Mines", "900"],
  ]) {
    const field = page.getByRole("dialog").getByRole("textbox", { name });
    await expect(field).toBeAttached();
    const box = await field.boundingBox();
    await press({ x: box.x + box.width / 2, y: box.y + box.height - 20 });
    await game.ticks(30);
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(number);
    await game.ticks(15);
    await expect(field).toHaveText(number);
  }
  await expect(page.getByRole("textbox", { name: "Width" })).toHaveText("100");
  await use(game, press, button(page, "Play"));
  expect(await movesMade(page)).toBe(0);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("each field takes its own text, and no careless finger makes a move", async ({ game, page }) => {
    const tap = (point) => game.tap(point);
    await openLargeBoard(game, page, tap);
    const changesOnlyTheView = async (name, deed) => {
      const before = await view(game, page);
      await deed();
      expect(await view(game, page), name).not.toEqual(before);
      expect(await movesMade(page), name).toBe(0);
    };

    await changesOnlyTheView("a tap that stops a glide", async () => {
      await game.swipe([{ x: 300, y: 300 }, middle]);
      await tap(middle);
    });
    await changesOnlyTheView("a double tap", async () => {
      await tap(middle);
      await game.ticks(5);
      await tap({ x: middle.x + 5, y: middle.y - 4 });
    });
    await changesOnlyTheView("a rest and then a drag", async () => {
      await game.touch(middle);
      await game.ticks(40);
      await game.swipe([middle, { x: 190, y: 420 }]);
    });
    await changesOnlyTheView("a pinch", () =>
      game.swipe(
        [
          { x: 100, y: 300 },
          { x: 150, y: 300 },
        ],
        [
          { x: 280, y: 300 },
          { x: 230, y: 300 },
        ],
      ),
    );

    await use(game, tap, button(page, "Pause"));
    const resume = await game.centerOf(button(page, "Resume"));
    await tap(resume);
    await game.ticks(6);
    await tap(resume);
    await game.ticks(40);
    expect(await movesMade(page), "a double tap on Resume").toBe(0);

    await game.touch(middle);
    await game.ticks(30);
    await game.touch();
    await game.ticks(2);
    expect(await movesMade(page), "a long press").toBe(1);
    await tap({ x: 100, y: 400 });
    await game.ticks(30);
    expect(await movesMade(page), "a tap").toBe(2);

    // The toast keeps off the board, and so lies over the face, which would ask to give up.
    await use(game, tap, button(page, "Tapping opens cells"));
    const face = await game.centerOf(button(page, "New game"));
    await tap(face);
    await view(game, page);
    await expect(page.getByRole("dialog"), "a tap on a toast").toHaveCount(0);
    await tap(face);
    await expect(page.getByRole("dialog", { name: "Give up" })).toBeAttached();
  });

  test("a hint covers no row, and the board stays put after its move", async ({ game, page }) => {
    const tap = (point) => game.tap(point);
    await game.open("skiff-arcade", "game=minesweeper&mode=expert&seed=1&manual");
    await game.ticks(20);
    await tap(middle);
    await game.ticks(300);
    const whole = await view(game, page);
    await use(game, tap, button(page, "Hint"));
    const smaller = await view(game, page);
    const card = await page.getByText(/^The .*circled/).boundingBox();
    expect(card.y).toBeLessThan(whole.y + whole.height);
    expect(card.y).toBeGreaterThan(smaller.y + smaller.height);

    await use(game, tap, button(page, "Hint"));
    expect(await view(game, page)).toEqual(smaller);
    await use(game, tap, button(page, "Enlarge the board"));
    expect(await view(game, page)).toEqual(whole);
  });

  test("a finger that is late for the minimap opens no cell", async ({ game, page }) => {
    await openLargeBoard(game, page, (point) => game.tap(point));
    const onMinimap = { x: 335, y: 115 };
    for (const [ticks, moves] of [
      [95, 0],
      [112, 0],
      [140, 1],
    ]) {
      await game.touch(middle);
      await game.touch({ x: middle.x + 40, y: middle.y });
      await game.ticks(20);
      await game.touch();
      await game.ticks(ticks - 20);
      await game.tap(onMinimap);
      await game.ticks(40);
      expect(await movesMade(page), `${ticks} ticks after the view came to rest`).toBe(moves);
    }
  });
});

test.describe("with a mouse", () => {
  test.use({ viewport: { width: 480, height: 600 } });

  test("a drag with any button only pans, and the wheel zooms after it has gone sideways", async ({
    game,
    page,
  }) => {
    await openLargeBoard(game, page, (point) => game.click(point));
    for (const name of ["right", "middle", "left"]) {
      const before = await view(game, page);
      await page.mouse.move(middle.x, middle.y);
      await page.mouse.down({ button: name });
      await page.mouse.move(middle.x + 60, middle.y, { steps: 3 });
      await game.ticks(10);
      await page.mouse.up({ button: name });
      expect((await view(game, page)).x, name).toBeCloseTo(before.x + 60, -1);
    }
    expect(await movesMade(page)).toBe(0);

    const { width } = await view(game, page);
    await page.mouse.wheel(80, 0);
    expect((await view(game, page)).width).toBe(width);
    await page.mouse.wheel(0, -120);
    expect((await view(game, page)).width).toBeGreaterThan(width * 1.2);

    // On Linux a middle click pastes, unless the release is prevented.
    await page.evaluate(() => {
      addEventListener("mouseup", (event) => Object.assign(window, { prevented: event.defaultPrevented }));
    });
    await game.click(middle, { button: "middle" });
    expect(await page.evaluate(() => window.prevented)).toBe(true);
    await game.click(middle, { button: "right" });
    expect(await movesMade(page)).toBe(1);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});
