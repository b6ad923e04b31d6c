import { expect, test } from "./fixture.js";
import { Game } from "./support/game.js";
import { heard, openProbe } from "./support/probe.js";

test.use({ viewport: { width: 400, height: 300 } });

// The probe prints the length of its save as JSON.
const small = "note of 10";
const middling = /^note of 100000\d/;
const large = /^note of 600000\d/;

test("saves survive a reload and reach other tabs, also those too large for localStorage", async ({
  game,
  context,
}) => {
  await openProbe(game);
  const other = new Game(await context.newPage(), game.sitesUrl);
  await openProbe(other);

  for (const [key, length] of [
    ["1", small],
    ["2", large],
    ["1", small],
  ]) {
    await game.press(key);
    await heard(other, "changed note");
    await expect(async () => {
      await other.press("r");
      expect(other.output.at(-1)).toMatch(length);
    }).toPass();
    other.output.length = 0;
    await game.reload();
    await game.press("r");
    await heard(game, length);
  }
});

test("a full quota gives a notice, and play goes on", async ({ game, page }) => {
  await openProbe(game);
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.press("1");
  await heard(game, /^notice .*storage is full/);
  await game.press("r");
  await heard(game, small);
});

test("a save is written after its frame, and is there though the page leaves or the storage fills meanwhile", async ({
  game,
  page,
}) => {
  await openProbe(game, "manual");
  await game.press("1");
  for (const trouble of ["leaves", "fills"]) {
    await page.evaluate(
      (key) => localStorage.removeItem(key) ?? localStorage.removeItem(key.replace("save", "copy")),
      mainKey,
    );
    await game.reload();
    await page.keyboard.down("1");
    const [inFrame, afterLeaving] = await page.evaluate(
      ([key, trouble]) => {
        window.step();
        const inFrame = key in localStorage;
        if (trouble === "leaves") dispatchEvent(new Event("pagehide"));
        for (let size = 1 << 23, filler = 0; trouble === "fills" && size >= 1; filler++) {
          try {
            localStorage.setItem(filler, "x".repeat(size));
          } catch {
            size >>= 1;
          }
        }
        return [inFrame, key in localStorage];
      },
      [mainKey, trouble],
    );
    await page.keyboard.up("1");
    expect([inFrame, afterLeaving], trouble).toEqual([false, trouble === "leaves"]);
    await expectAfterReload(game, small);
  }
});

test("blocked storage gives a notice, and play goes on", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await openProbe(game);
  await game.press("1");
  await heard(game, /^notice .*blocks storage/);
  await game.press("r");
  await heard(game, small);
});

const mainKey = "skiff/probe/note.save";
const isMarked = (page) => page.evaluate((key) => localStorage[key]?.[0] === "\u0100", mainKey);

async function expectAfterReload(game, note) {
  game.output.length = 0;
  await game.reload();
  await game.press("r");
  await heard(game, note);
  expect(game.output.filter((line) => line.startsWith("notice") && !line.includes("erase"))).toEqual([]);
}

test("a large save is stored at once, and later moves out of localStorage", async ({ game, page }) => {
  await openProbe(game);
  // As if the tab closed before the database had answered.
  await page.evaluate(() => {
    indexedDB.open = () => ({});
  });
  await game.press("3");
  await expect.poll(() => page.evaluate((key) => localStorage[key]?.length, mainKey)).toBeGreaterThan(1e6);
  await expectAfterReload(game, middling);
  await expect.poll(() => isMarked(page)).toBe(true);
  await expectAfterReload(game, middling);
});

test("a save too large for localStorage guards the page until it is stored, and needs no more of it", async ({
  game,
  page,
}) => {
  const objectsToLeaving = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await openProbe(game);
  await game.press("1");
  // As if the tab closed before it heard that the database had the bytes.
  await page.evaluate(() => {
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
      set() {
        this.addEventListener("complete", () => console.log("committed"));
      },
    });
  });
  await game.press("2");
  await heard(game, "committed");
  expect(await isMarked(page)).toBe(false);
  expect(await objectsToLeaving()).toBe(true);
  await expectAfterReload(game, large);
  expect(await objectsToLeaving()).toBe(false);
});

test("a connection to the database that the browser closed is opened again", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...all) {
      window.connection = this;
      return transaction.apply(this, all);
    };
  });
  await openProbe(game);
  await game.press("3");
  await expect.poll(() => isMarked(page)).toBe(true);
  const marker = await page.evaluate((key) => {
    window.connection.close();
    return localStorage[key];
  }, mainKey);
  await game.press("2");
  await expect.poll(() => page.evaluate((key) => localStorage[key], mainKey)).not.toBe(marker);
  expect(game.output.filter((line) => line.includes("blocks storage"))).toEqual([]);
  await expectAfterReload(game, large);
});

test("a large save that the database refused is stored once it has room", async ({ game, page }) => {
  await openProbe(game);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...all) {
      if (!window.room) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, all);
    };
  });
  await game.press("2");
  await heard(game, /^notice .*storage is full/);
  await page.evaluate(() => {
    window.room = true;
  });
  await expect.poll(() => isMarked(page), { timeout: 30_000 }).toBe(true);
  await expectAfterReload(game, large);
});

test("an export reaches the game though it is larger than other files may be", async ({ game, page }) => {
  await openProbe(game);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["skiff-save ", new Uint8Array(32 << 20)], "export.txt"));
    return transfer;
  });
  await page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  await heard(game, `file of ${11 + (32 << 20)}`);
});

test("two tabs that update one save in every tick both count", async ({ game, context }) => {
  await openProbe(game);
  const other = new Game(await context.newPage(), game.sitesUrl);
  await openProbe(other);
  await Promise.all([game.press("+"), other.press("+")]);
  for (const tab of [game, other])
    await expect.poll(() => tab.output, { timeout: 60_000 }).toContain("counted");
  await game.press("=");
  await expect.poll(() => game.output.find((line) => line.startsWith("count "))).toBe("count 200");
});

test.describe("asking the browser to keep the saves", () => {
  /** Has the browser give this answer, and print each time that it is asked. */
  const answer = (page, granted) =>
    page.addInitScript((granted) => {
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => {
        console.log("asked");
        return granted;
      };
    }, granted);
  const count = (game, start) => game.output.filter((line) => line.startsWith(start)).length;

  async function expectEvictable(game, evictable) {
    await expect(async () => {
      await game.press("e");
      expect(game.output.at(-1)).toBe(`evictable ${+evictable}`);
    }).toPass();
  }

  test.describe("that decides in silence", () => {
    test.use({ userAgent: "Safari/605.1.15" });

    for (const granted of [true, false]) {
      test(`waits for a save, and ${granted ? "a yes gives no" : "a no gives one"} notice`, async ({
        game,
        page,
      }) => {
        await answer(page, granted);
        await game.open("probe");
        await expectEvictable(game, false);
        expect(count(game, "asked")).toBe(0);
        await game.press("1");
        await expect.poll(() => count(game, "asked")).toBe(1);
        await expectEvictable(game, !granted);
        await game.reload();
        await game.press("3");
        await expectEvictable(game, !granted);
        expect([count(game, "asked"), count(game, "notice")]).toEqual([2, granted ? 0 : 1]);
      });
    }
  });

  test.describe("that prompts", () => {
    test.use({ userAgent: "Gecko/20100101 Firefox/140.0" });

    test("happens once, at the start of a visit that finds saves", async ({ game, page }) => {
      await answer(page, false);
      await game.open("probe");
      await game.press("1");
      await expectEvictable(game, false);
      expect(count(game, "asked")).toBe(0);
      for (let visit = 0; visit < 2; visit++) {
        await game.reload();
        await expectEvictable(game, true);
        await game.press("3");
        await expect.poll(() => count(game, "notice")).toBe(1);
        await game.press("1");
      }
      expect([count(game, "asked"), count(game, "notice")]).toEqual([1, 1]);
    });
  });
});
