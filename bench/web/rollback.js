// What a rollback of 8 ticks costs examples/duel in a browser whose processor is slowed four times. A sync test
// takes one in every tick, and hashes each of its steps besides.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { replaceSite } from "../../web/tools/output.js";
import { siteScripts } from "../../web/tools/scripts.js";
import { siteFiles } from "../../web/tools/site.js";
import { gateDraws, launch, newPage, printRow, quantile, serve } from "./rig.js";

/** Runs in the page: the mean time of a frame. The slowing comes in bursts, so a single frame's says little. */
function timeFrames() {
  Reflect.set(window, "skipDraws", true);
  const frames = 50;
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) window.step?.();
  return (performance.now() - start) / frames;
}

const settings = JSON.parse(readFileSync("build/web/examples/duel/duel.site.json", "utf8"));
const browser = await launch();

/** @param {boolean} syncTest */
async function openDuel(syncTest) {
  const site = mkdtempSync(join(tmpdir(), "skiff-bench-"));
  replaceSite(site, await siteFiles({ ...settings, syncTest }, await siteScripts()));
  const server = await serve(site, () => "");
  rmSync(site, { recursive: true });
  const page = await newPage(browser);
  await page.addInitScript(gateDraws);
  await page.goto(`${server.url}/skiff/index.html?manual`);
  await page.waitForFunction(() => window.ready);
  const button = await page.getByRole("button", { name: "Two at this screen" }).boundingBox();
  await page.mouse.click((button?.x ?? 0) + 20, (button?.y ?? 0) + 20);
  await page.waitForFunction(() => {
    window.step?.();
    return document.body.textContent?.includes("Blue 0");
  });
  for (const key of ["f", "k", "g", "l"]) await page.keyboard.down(key);
  return {
    page,
    server,
    session: await page.context().newCDPSession(page),
    times: /** @type {number[]} */ ([]),
  };
}

const duels = [await openDuel(false), await openDuel(true)];
for (let round = 0; round < 40; round++) {
  for (const { page, session, times } of duels) {
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const time = await page.evaluate(timeFrames);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    if (round >= 10) times.push(time);
  }
}
const [plain, rolling] = duels.map(({ times }) => times);
printRow("A whole frame, ms", "median", "quartile 1", "quartile 3");
for (const [name, times] of Object.entries({
  "with no rollback": plain,
  "rolling back 8 ticks": rolling,
  "the difference": rolling.map((time, i) => time - plain[i]),
}))
  printRow(name, ...[0.5, 0.25, 0.75].map((share) => quantile(times, share)));
for (const { server } of duels) server.close();
await browser.close();
