// Drops large level files on Sokoban, and prints its longest frames until the pack is listed.

import { gateDraws, launch, newPage, printRow, quantile, serve } from "./rig.js";

/**
 * Runs in the page: returns each frame's time.
 * @param {[string, number]} file its ending, and its bytes
 */
async function importInPage([ending, bytes]) {
  /** @type {any} */
  const page = globalThis;
  const rows = ["#@$.", ...Array(12).fill("# "), "##"].map(
    (start) => `${start.padEnd(18, start === "##" ? "#" : " ")}#`,
  );
  rows.unshift("#".repeat(19));
  const tagged = rows.map((row) => `<L>${row}</L>`).join("\n");
  /** @type {(number: number) => string} */
  const level = (number) =>
    ending === "slc"
      ? `<Level Id="Yard ${number}">${tagged}</Level>\n`
      : `Yard ${number}\n${rows.join("\n")}\n\n`;
  const levels = Array.from({ length: Math.floor(bytes / level(99_999).length) }, (_, i) => level(i)).join(
    "",
  );
  const text =
    ending === "slc" ? `<SokobanLevels><LevelCollection>${levels}</LevelCollection></SokobanLevels>` : levels;
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], `yards.${ending}`));
  document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  page.skipDraws = true;
  const times = [];
  while (!/levels added/.test(document.body.innerHTML)) {
    if (times.length > 5000) throw new Error("The file was not imported.");
    await new Promise((next) => setTimeout(next));
    const start = performance.now();
    page.step();
    times.push(performance.now() - start);
  }
  return times;
}

const server = await serve("build/web/site/skiff-arcade", () => "");
const browser = await launch();
printRow("ms a frame", "frames", "median", "second worst", "worst");
for (const ending of ["sok", "slc"]) {
  // The larger is near the limit of its format.
  for (const megabytes of [1, ending === "sok" ? 19 : 11]) {
    const page = await newPage(browser);
    await page.addInitScript(gateDraws);
    await page.goto(`${server.url}/skiff/index.html?manual&game=sokoban&level=1`);
    await page.waitForFunction("window.ready && (step(), document.body.innerHTML.includes('Undo'))");
    const times = await page.evaluate(
      importInPage,
      /** @type {[string, number]} */ ([ending, megabytes * 1e6]),
    );
    const [worst, second] = times.toSorted((a, b) => b - a);
    printRow(`${megabytes} MB .${ending}`, `${times.length}`, quantile(times, 0.5), second, worst);
    await page.close();
  }
}
await browser.close();
server.close();
