// What a rollback of 8 ticks costs examples/duel in a browser whose processor is slowed four times. A sync test
// takes one in every tick, and hashes each of its steps besides.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { replaceSite } from "../../web/tools/output.js";
import { siteScripts } from "../../web/tools/scripts.js";
import { siteFiles } from "../../web/tools/site.js";
import { gateDraws, launch, newPage, printRow, quantile, serve } from "./rig.js";

/** Runs in the page. */
async function timeFrames() {
  Reflect.set(window, "skipDraws", true);
  const times = [];
  for (let frame = 0; frame < 2000; frame++) {
    const start = performance.now();
    window.step?.();
    times.push(performance.now() - start);
    if (frame % 10 === 0) await new Promise((later) => setTimeout(later));
  }
  return times.slice(200);
}

const settings = JSON.parse(readFileSync("build/web/examples/duel/duel.site.json", "utf8"));
const browser = await launch();
printRow("A whole frame, ms", "median", "mean", "99th");
for (const syncTest of [false, true]) {
  const site = mkdtempSync(join(tmpdir(), "skiff-bench-"));
  replaceSite(site, await siteFiles({ ...settings, syncTest }, await siteScripts()));
  const server = await serve(site, () => "");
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
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate(timeFrames);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  printRow(
    syncTest ? "rolling back 8 ticks" : "with no rollback",
    quantile(times, 0.5),
    mean,
    quantile(times, 0.99),
  );
  await page.close();
  server.close();
  rmSync(site, { recursive: true });
}
await browser.close();
