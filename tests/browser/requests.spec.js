import { expect, test } from "./fixture.js";
import { heard, openProbe } from "./support/probe.js";

test.use({
  viewport: { width: 400, height: 400 },
  hasTouch: true,
  permissions: ["clipboard-read", "clipboard-write"],
});

test("what Safari allows only in a gesture's own handler happens there", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.handlers = {};
    const spies = {
      writeText: Clipboard,
      readText: Clipboard,
      click: HTMLInputElement,
      focus: HTMLInputElement,
      requestFullscreen: Element,
    };
    for (const [name, { prototype }] of Object.entries(spies)) {
      prototype[name] = async () => {
        window.handlers[name] = window.event?.type;
        return "";
      };
    }
  });
  const handlers = () => page.evaluate(() => window.handlers);
  const inHandlerOf = (type) => ({ writeText: type, readText: type, click: type, requestFullscreen: type });
  await openProbe(game, "tap=cvof");
  await game.tap({ x: 5, y: 5 });
  expect(await handlers()).toEqual(inHandlerOf("pointerup"));

  await game.press("u");
  await page.getByRole("button", { name: "Go" }).focus();
  await game.ticks(4);
  await game.press("Enter");
  expect(await handlers()).toEqual(inHandlerOf("keydown"));

  await game.tap(await game.centerOf(page.getByRole("textbox", { name: "Name" })));
  expect((await handlers()).focus).toBe("pointerup");
});

test("text and files go in and out", async ({ game, page }) => {
  await openProbe(game);
  await game.press("c");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("copied text");
  await game.press("v");
  await heard(game, "pasted copied text");
  await game.press("Control+v");
  await heard(game, "pasted copied text");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("o")]);
  await chooser.setFiles({ name: "żółw.txt", mimeType: "text/plain", buffer: Buffer.from("picked") });
  await heard(game, "file żółw.txt picked");
  await game.drop("level.txt", "dropped");
  await heard(game, "file level.txt dropped");
  await page.locator("canvas").evaluate((canvas) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(33 << 20)], "huge.txt"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await heard(game, /huge\.txt.*larger than 32 MB/);

  expect(await game.download(() => game.press("d"))).toEqual({
    name: "note.txt",
    bytes: Buffer.from("kept"),
  });
});

test("Back and Forward follow the game's screens, and leaving a screen takes its step back", async ({
  game,
  page,
}) => {
  await openProbe(game);
  await game.press("p");
  await expect(page).toHaveURL(/\?room=1$/);
  await page.goBack();
  await heard(game, "navigated to ''");
  await page.goForward();
  await heard(game, "navigated to '1'");
  await game.press("q");
  await expect(page).toHaveURL(/probe\/$/);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a crash shows a message and offers the recording", async ({ game, page }) => {
  game.allowedErrors.push(/unreachable/);
  await openProbe(game);
  await page.keyboard.press("x");
  await expect(page.getByRole("alert")).toContainText("stopped");
  await expect(page.getByRole("alert")).toContainText(/recording holds: .*text that you typed/);
  const { name, bytes } = await game.download(() =>
    page.getByRole("button", { name: "Save the recording" }).click(),
  );
  expect(name).toBe("probe-crash.skiffrun");

  await page.getByRole("button", { name: "Try again" }).click();
  await heard(game, "created");
  await game.drop(name, bytes);
  await expect(page.getByRole("alert"), "the recording repeats the crash").toContainText("stopped");
});
