// Plays a Skiff game in a page, with input that the browser takes for a person's. Positions are CSS pixels.

import { readFile } from "node:fs/promises";
import axe from "axe-core";

export class Game {
  /** Patterns of the console errors that this test causes on purpose. */
  allowedErrors = [];
  /** What the game wrote to its standard output, a line each. */
  output = [];
  #session;
  #fingers = [];

  constructor(page, sitesUrl) {
    this.page = page;
    this.sitesUrl = sitesUrl;
    page.on("console", (message) => message.type() === "log" && this.output.push(message.text()));
  }

  /** Opens a built site and waits for its first screen. With `manual` in the query, only `ticks` moves time. */
  async open(site, query = "") {
    await this.page.goto(`${this.sitesUrl}/${site}/${query && `?${query}`}`);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForFunction(() => (window.step?.call ? window.ready : window.skiff?.frames > 0));
    await this.loaded();
  }

  /** Waits until nothing has been loading for several ticks. */
  async loaded() {
    for (let quiet = 0; quiet < 2; ) {
      await this.page.waitForFunction(() => window.skiff.loads === 0);
      await this.ticks(3);
      quiet = (await this.page.evaluate(() => window.skiff.loads)) === 0 ? quiet + 1 : 0;
    }
  }

  /** Runs exactly `count` ticks of a manual game; otherwise waits for that many frames of the display. */
  ticks(count = 1) {
    return this.page.evaluate(async (count) => {
      if (!window.step?.call) {
        for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
        return;
      }
      // Only the last frame can be seen, and a software GPU takes far longer over one than the game does.
      const gl = WebGL2RenderingContext.prototype;
      const { clear, drawElements } = gl;
      Object.assign(gl, { clear() {}, drawElements() {} });
      for (let i = 1; i < count; i++) window.step();
      Object.assign(gl, { clear, drawElements });
      if (count > 0) window.step();
    }, count);
  }

  /** How many frames the game has drawn. */
  framesDrawn() {
    return this.page.evaluate(() => window.skiff.frames);
  }

  /** "webgl2" or "canvas2d". */
  renderer() {
    return this.page.locator("canvas").getAttribute("data-renderer");
  }

  /** The middle of what a locator finds in the accessible mirror, which lies exactly over the picture. */
  async centerOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click({ x, y }, options) {
    await this.page.mouse.click(x, y, options);
    await this.ticks(2);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.ticks(2);
  }

  /** Sends a command of the Chrome DevTools Protocol. */
  async command(name, parameters) {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    return this.#session.send(name, parameters);
  }

  /**
   * Makes these the fingers on the screen: they land, move and lift as needed. A finger is its place in the
   * list, and `undefined` leaves a place empty.
   */
  async touch(...fingers) {
    const points = (list) => list.flatMap((finger, id) => (finger ? [{ x: finger.x, y: finger.y, id }] : []));
    const send = (type, list) =>
      this.command("Input.dispatchTouchEvent", { type, touchPoints: points(list) });
    const lifted = this.#fingers.map((finger, id) => (fingers[id] ? undefined : finger));
    const landed = fingers.some((finger, id) => finger && !this.#fingers[id]);
    if (lifted.some(Boolean)) await send("touchEnd", lifted);
    if (fingers.some(Boolean)) await send(landed ? "touchStart" : "touchMove", fingers);
    this.#fingers = fingers;
  }

  /** Takes all fingers away, as an incoming call does. */
  async cancelTouches() {
    await this.command("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    this.#fingers = [];
  }

  /** Taps with one finger at each point, all at once. */
  async tap(...points) {
    await this.touch(...points);
    await this.touch();
    await this.ticks(2);
  }

  /** Moves fingers, each along its own `[from, to]`: one for a swipe, two for a pinch. */
  async swipe(...strokes) {
    for (let step = 0; step <= 6; step++) {
      const between = (a, b) => a + ((b - a) * step) / 6;
      await this.touch(
        ...strokes.map(([from, to]) => ({ x: between(from.x, to.x), y: between(from.y, to.y) })),
      );
      await this.ticks();
    }
    await this.touch();
    await this.ticks(2);
  }

  /** Plugs in a standard gamepad with these buttons held (0 is South, 9 Start, 12-15 the D-pad); null unplugs. */
  async gamepad(held, axes = [0, 0, 0, 0]) {
    await this.page.evaluate(
      ([held, axes]) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ value: held?.includes(i) ? 1 : 0 }));
        navigator.getGamepads = () => [held && { buttons, axes, mapping: "standard" }];
        dispatchEvent(new Event("gamepadconnected"));
      },
      [held, axes],
    );
    await this.ticks(3);
  }

  /** The red, green and blue that the page shows at each point. */
  async pixels(...points) {
    const png = (await this.page.screenshot({ scale: "css" })).toString("base64");
    return this.page.evaluate(
      async ([png, points]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return points.map(({ x, y }) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)]);
      },
      [png, points],
    );
  }

  /** The last few things that the game had a screen reader say. */
  announcements() {
    return this.page.getByRole("log");
  }

  /** What axe-core finds wrong with the page. */
  async accessibilityFaults() {
    await this.page.evaluate(`window.axe || (() => {${axe.source}})(), 0`);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  /** The run so far, as the bytes of a .skiffrun file. */
  async recording() {
    return Buffer.from(await this.page.evaluate(() => [...window.skiff.recording()]));
  }

  /** Does `action`, and returns the name and bytes of the file that it offers. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Drops a file on the middle of the game. */
  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        return transfer;
      },
      [name, Buffer.from(bytes).toString("base64")],
    );
    await this.page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  }
}
