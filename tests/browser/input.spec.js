import { expect, test } from "./fixture.js";
import { heard, openPage, openProbe, setHidden } from "./support/probe.js";

test.use({ viewport: { width: 400, height: 300 }, hasTouch: true });

test("keys have a position and a meaning, as on AZERTY", async ({ game }) => {
  await openProbe(game);
  await game.command("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await heard(game, "press W 'z'");
  for (const [code, name] of [
    ["ArrowUp", "Up"],
    ["NumpadDecimal", "NumpadDecimal"],
    ["ShiftRight", "ShiftRight"],
    ["F2", "F2"],
    ["Slash", "Slash"],
  ]) {
    await game.press(code);
    await heard(game, new RegExp(`^press ${name} `));
  }
});

test("the browser keeps its shortcuts, and the game keeps the keys that would scroll", async ({
  game,
  page,
}) => {
  await openProbe(game);
  await page.evaluate(() =>
    addEventListener("keydown", (event) => (window.prevented = event.defaultPrevented)),
  );
  const prevented = {};
  for (const key of ["Control+l", "Meta+l", "Alt+ArrowUp", "F5", "F11", "F12", "Space", "ArrowDown"]) {
    await game.press(key);
    prevented[key] = await page.evaluate(() => window.prevented);
  }
  expect(Object.keys(prevented).filter((key) => prevented[key])).toEqual(["Space", "ArrowDown"]);
});

test("no key or finger sticks", async ({ game, page }) => {
  await openProbe(game);
  const interruptions = [
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => setHidden(page, true).then(() => setHidden(page, false)),
    // macOS reports no release of a key that was held with Command.
    () => page.keyboard.press("Meta"),
  ];
  for (const interrupt of interruptions) {
    await page.keyboard.down("w");
    await heard(game, "press W 'w'");
    await interrupt();
    await heard(game, "released W");
    await page.keyboard.up("w");
  }
  await game.touch({ x: 50, y: 60 });
  await heard(game, "down 1 0 at 50,60");
  await game.cancelTouches();
  await heard(game, /^cancel 1/);
  await game.tap({ x: 70, y: 80 });
  await heard(game, "tap 1 0 at 70,80");
});

test("several fingers and mouse buttons work at once, and never move the page", async ({ game, page }) => {
  await openProbe(game);
  await game.swipe(
    [
      { x: 150, y: 150 },
      { x: 30, y: 150 },
    ],
    [
      { x: 250, y: 150 },
      { x: 370, y: 150 },
    ],
  );
  await expect
    .poll(() => game.output)
    .toEqual(expect.arrayContaining(["up 1 0 at 30,150", "up 2 0 at 370,150"]));
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

  await page.evaluate(() =>
    addEventListener("contextmenu", (event) => (window.menu = !event.defaultPrevented)),
  );
  await page.mouse.move(10, 20);
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  await heard(game, "down 0 2 at 10,20");
  await page.mouse.up();
  await heard(game, "up 0 0 at 10,20");
  await page.mouse.up({ button: "right" });
  await page.mouse.down();
  await page.mouse.move(500, 20);
  await page.mouse.up();
  await heard(game, "up 0 0 at 500,20");
  expect(await page.evaluate(() => window.menu)).toBe(false);
  await page.mouse.move(10, 20);
  await page.mouse.wheel(0, 100);
  await heard(game, /^wheel/);
});

test("a gamepad's buttons and sticks arrive, and unplugging it releases them", async ({ game }) => {
  await openProbe(game);
  await game.gamepad([0], [-1, 0, 0, 0]);
  await heard(game, "press PadSouth ''");
  await heard(game, "stick 1");
  await game.gamepad(null);
  await heard(game, "released South");
});

/** Plugs in a pad that the browser has no mapping for, and returns what the game then hears pressed. */
async function unknownPad(game, buttonCount, held, axes) {
  game.output.length = 0;
  await game.page.evaluate(
    ([length, held, axes]) => {
      const buttons = Array.from({ length }, (_, i) => ({ value: +held.includes(i) }));
      navigator.getGamepads = () => [{ id: `pad ${length}`, index: 0, mapping: "", buttons, axes }];
      dispatchEvent(new Event("gamepadconnected"));
    },
    [buttonCount, held, axes],
  );
  await game.ticks(3);
  return game.output.flatMap((line) => /^press Pad(\w+)/.exec(line)?.[1] ?? []).sort();
}

test("a gamepad that is not in the standard layout presses only what its player does", async ({ game }) => {
  await openProbe(game, "manual");
  const resting = [0, 0, -1, 0, 0, -1, 0, 0];
  await expect.poll(() => unknownPad(game, 11, [1], Array(8).fill(0))).toEqual(["East"]);
  expect(await unknownPad(game, 11, [], resting)).toEqual([]);
  expect(await unknownPad(game, 11, [7], resting)).toEqual(["Start"]);
  expect(await unknownPad(game, 11, [], [0, 0, 1, 0, 1, -1, -1, 0])).toEqual([
    "Left",
    "LeftTrigger",
    "RightStickDown",
  ]);
  expect(await unknownPad(game, 13, [2, 9], resting)).toEqual(["North", "Start"]);

  const hat = (value) => [0, 0, -1, -1, 0, 0, 0, 0, 0, value];
  expect(await unknownPad(game, 16, [12], hat(3.28571))).toEqual([]);
  expect(await unknownPad(game, 16, [], hat(0))).toEqual([]);
  expect(await unknownPad(game, 16, [0], hat(-0.71429))).toEqual(["Right", "South", "Up"]);
  expect(await unknownPad(game, 2, [], [-1, -1, -1]), "pedals").toEqual([]);
});

test("a pen taps as a finger does, and with its barrel button clicks as the right button", async ({
  game,
}) => {
  const stroke = async (button, buttons) => {
    const pen = { pointerType: "pen", x: 50, y: 60, button, clickCount: 1 };
    game.output.length = 0;
    await game.command("Input.dispatchMouseEvent", { ...pen, type: "mousePressed", buttons });
    await game.command("Input.dispatchMouseEvent", { ...pen, type: "mouseReleased", buttons: 0 });
    await game.ticks(3);
    return game.output.filter((line) => /^(down|up|tap) /.test(line));
  };
  await openProbe(game, "manual");
  expect(await stroke("right", 2)).toEqual(["down 0 2 at 50,60", "up 0 2 at 50,60"]);
  expect(await stroke("left", 1)).toEqual(["down 1 0 at 50,60", "up 1 0 at 50,60", "tap 1 0 at 50,60"]);
});

test("the Enter that ends a composition in Safari does not end the entry", async ({ game, page }) => {
  game.allowedErrors.push(/nor has any font of this device/);
  await openProbe(game, "manual");
  await game.press("u");
  await game.tap(await game.centerOf(page.getByRole("textbox", { name: "Name" })));
  const field = page.locator("input:focus");
  await game.command("Input.imeSetComposition", { text: "ねこ", selectionStart: 2, selectionEnd: 2 });
  await game.command("Input.insertText", { text: "猫" });
  const enter = { key: "Enter", code: "Enter" };
  await game.command("Input.dispatchKeyEvent", { ...enter, type: "rawKeyDown", windowsVirtualKeyCode: 229 });
  await game.command("Input.dispatchKeyEvent", { ...enter, type: "keyUp", windowsVirtualKeyCode: 13 });
  await game.ticks(3);
  await expect(field).toHaveValue("猫");
  await game.press("Enter");
  await expect(field).toHaveCount(0);
});

test("what is typed into a form over the game stays in the form", async ({ game, page }) => {
  await openProbe(game, "manual");
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<input type="password" style="position:fixed">'),
  );
  await page.locator("[type=password]").pressSequentially("w k");
  await game.ticks(2);
  await expect(page.locator("[type=password]")).toHaveValue("w k");
  expect(game.output.filter((line) => line.startsWith("press"))).toEqual([]);
});

test("a game works in a frame from another origin, and gives the focus back", async ({ game, page }) => {
  const otherOrigin = game.sitesUrl.replace("127.0.0.1", "localhost");
  await page.context().grantPermissions(["local-network-access"]);
  await openPage(
    game,
    `<iframe src="${otherOrigin}/probe/" style="border:0;width:380px;height:250px"></iframe><button>After</button>`,
  );
  await page.mouse.click(100, 200);
  await heard(game, "tap 0 0 at 100,200");
  await page.keyboard.down("w");
  await heard(game, "press W 'w'");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "After" })).toBeFocused();
  await heard(game, "released W");
});

test("gamepads join, rumble, go and come, and a sprite is hit by its pixels", async ({ game, page }) => {
  /** Each pad is the buttons that it has held, or null. */
  const setPads = async (...pads) => {
    await page.evaluate((all) => {
      window.rumbles ??= [];
      const padOf = (held, index) => ({
        mapping: "standard",
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, i) => ({ value: +held.includes(i) })),
        vibrationActuator: { playEffect: async (...effect) => window.rumbles.push([index, ...effect]) },
      });
      navigator.getGamepads = () => all.map((held, index) => held && padOf(held, index));
      dispatchEvent(new Event("gamepadconnected"));
    }, pads);
    await game.ticks(3);
  };
  await openProbe(game, "play=1");
  await setPads([], [9]);
  await heard(game, "joined 0");
  await setPads([9], []);
  await heard(game, "joined 1");
  const effect = ["dual-rumble", { duration: 100, strongMagnitude: 1, weakMagnitude: 0.5 }];
  expect(await page.evaluate(() => window.rumbles)).toEqual([1, 0].map((pad) => [pad, ...effect]));
  await setPads([], null);
  await heard(game, "0 connected 0");
  await setPads([], []);
  await heard(game, "0 connected 1");

  await page.waitForFunction(() => window.skiff.loads === 0);
  await game.click({ x: 200, y: 60 });
  await heard(game, "missed");
  await game.click({ x: 230, y: 60 });
  await heard(game, "hit");
});
