// Plays the arcade in WebKitGTK, through its WebDriver server and on a display of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { test as base } from "../browser/fixture.js";
import { findBrowser } from "../browser/support/browsers.js";

/** Runs in the page: exactly `count` ticks, with time for files to load in between. Only the last is painted. */
async function runTicks(count) {
  const gl = WebGL2RenderingContext.prototype;
  const real = { clear: gl.clear, drawElements: gl.drawElements };
  for (let left = count - 1; left >= 0; left--) {
    while (window.skiff.loads > 0) await new Promise((resolve) => setTimeout(resolve, 5));
    Object.assign(gl, left > 0 ? { clear() {}, drawElements() {} } : real);
    window.step();
  }
}

/** Runs in the page: what the accessible mirror shows, with the middle of each thing. */
function readMirror() {
  return [...document.querySelectorAll("[role=main] *")].flatMap((element) => {
    const name = element.getAttribute("aria-label") ?? (element.children.length ? "" : element.textContent);
    const { x, y, width, height } = element.getBoundingClientRect();
    const role = element.getAttribute("role") ?? element.localName;
    return name ? { role, name, x: Math.round(x + width / 2), y: Math.round(y + height / 2) } : [];
  });
}

/** Runs in the page: notes the next release of a button, and gives the page's corner on the screen. */
function awaitRelease() {
  window.released = new Promise((resolve) => addEventListener("pointerup", () => resolve(), { once: true }));
  return [window.screenX, window.screenY + window.outerHeight - window.innerHeight];
}

class Arcade {
  constructor(driver, url, env) {
    this.driver = driver;
    this.url = url;
    this.env = env;
  }

  /** Only `ticks` moves time. */
  async open(query) {
    await this.driver.get(`${this.url}?manual&${query}`);
    await this.driver.wait(() => this.driver.executeScript("return window.ready"), 120_000);
    await this.ticks(30);
  }

  ticks(count) {
    return this.driver.executeScript(runTicks, count);
  }

  /** Things whose name matches, as `{role, name, x, y}`. */
  async find(pattern) {
    return (await this.driver.executeScript(readMirror)).filter(({ name }) => pattern.test(name));
  }

  /** Lets time pass until something has this name, and returns it. */
  waitFor(pattern) {
    const look = async () => (await this.find(pattern))[0] ?? (await this.ticks(10));
    return this.driver.wait(look, 60_000, `nothing is named ${pattern}`, 20);
  }

  /** With the display's own pointer, since WebKit's WebDriver releases the left button whichever it pressed. */
  async click({ x, y }, button = "left") {
    const [left, top] = await this.driver.executeScript(awaitRelease);
    const words = `mousemove ${left + x} ${top + y} click ${{ left: 1, right: 3 }[button]}`;
    execFileSync("xdotool", words.split(" "), { env: this.env });
    await this.driver.executeScript("return window.released");
    await this.ticks(2);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.driver.actions().keyDown(key).keyUp(key).perform();
      await this.ticks(12);
    }
  }

  async recording() {
    return Buffer.from(await this.driver.executeScript(() => [...window.skiff.recording()]));
  }
}

export const test = base.extend({
  arcade: async ({ sitesUrl }, use, info) => {
    const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    let service;
    let driver;
    try {
      const [number] = await once(display.stdout, "data");
      const home = info.outputPath("home");
      const env = { PATH: process.env.PATH, HOME: home, LANGUAGE: "en_US", DISPLAY: `:${Number(number)}` };
      const port = await findFreePort("127.0.0.1");
      service = new DriverService(findBrowser("SKIFF_WEBKIT", ["WebKitWebDriver"]), {
        hostname: "127.0.0.1",
        port,
        args: [`--port=${port}`],
        env,
      });
      driver = await new Builder()
        .usingServer(await service.start())
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      await driver.manage().setTimeouts({ script: 120_000 });
      await driver.manage().window().setRect({ width: 480, height: 640 });
      await use(new Arcade(driver, `${sitesUrl}/skiff-arcade/`, env));
    } finally {
      await driver?.quit();
      await service?.kill();
      display.kill();
    }
  },
});
