// What the page says when the arcade cannot.

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../../tests/browser/fixture.js";
import { readWords } from "../../web/tools/words.js";

const words = readWords("arcade/page_words.json");

test("the page has every text in each language of the arcade", () => {
  const languages = readdirSync("games/kit/assets/lang").map((file) => file.replace(".json", ""));
  expect(Object.keys(words).sort()).toEqual(languages.sort());
  for (const texts of Object.values(JSON.parse(readFileSync("arcade/page_words.json", "utf8"))))
    expect(Object.keys(texts)).toEqual(Object.keys(words.en));
});

test("a file of words may have a byte order mark, and its faults are named", () => {
  const folder = mkdtempSync(join(tmpdir(), "skiff-"));
  const read = (contents) => {
    writeFileSync(join(folder, "words.json"), contents);
    return readWords(join(folder, "words.json"));
  };
  expect(read('\ufeff{"pt-BR": {"tryAgain": "Repetir"}}\r\n')["pt-br"]).toEqual({
    ...words.en,
    tryAgain: "Repetir",
  });
  expect(() => read('{"pl": {"again": "Znów"}}')).toThrow(/words\.json: there is no text "again"/);
  expect(() => read('{"tryAgain": "Znów"}')).toThrow(/must be a language/);
  expect(() => read(Buffer.from('{"pl": {"tryAgain": "Zn\xf3w"}}', "latin1"))).toThrow(/utf-8/);
  rmSync(folder, { recursive: true });
});

test.describe("in a Polish browser", () => {
  test.use({ locale: "pl-PL" });

  for (const file of [/game\.js/, /\.wasm/]) {
    test(`a failed download of ${file} is told in Polish`, async ({ game, page }) => {
      game.allowedErrors.push(/Failed to load resource|download failed/);
      await page.route(file, (route) => route.abort());
      await page.goto(`${game.sitesUrl}/skiff-arcade/`);
      await expect(page.getByRole("alert")).toContainText(words.pl.notDownloaded);
      await expect(page.getByRole("button", { name: words.pl.tryAgain })).toBeVisible();
    });
  }

  test("a crash is told in the language that the player chose in the game", async ({ game, page }) => {
    game.allowedErrors.push(/broken on purpose/);
    await game.open("skiff-arcade", "manual");
    await game.click(await game.centerOf(page.getByRole("button", { name: "Ustawienia" })));
    await game.ticks(30);
    await page.getByRole("radio", { name: "العربية" }).dispatchEvent("click");
    await game.loaded();
    await page.evaluate(() => {
      WebGL2RenderingContext.prototype.drawElements = () => {
        throw new Error("broken on purpose");
      };
      window.step();
    });
    const alert = page.getByRole("alert");
    await expect(alert).toContainText(words.ar.crashed);
    await expect(alert).not.toContainText(/[a-z]/);
    await expect(alert).toHaveCSS("direction", "rtl");
  });
});
