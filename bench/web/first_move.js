// Follows a link into each game of the arcade with nothing cached, over a slow line, and prints how soon the game
// takes a move. With --files, it lists what was fetched until then.

import { gateDraws, launch, printRow, quantile, serve, slowDown } from "./rig.js";

/** Each game's address, and a button that only its playing screen has. */
const games = {
  Minesweeper: ["minesweeper&mode=beginner", "Hint"],
  Sokoban: ["sokoban&level=1", "Undo"],
  Platformer: ["platformer&level=1", "Pause"],
  Bubbles: ["bubbles&mode=arcade", "Pause"],
};
const screens = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true },
};

/**
 * Runs in the page before its scripts: notes when the button first stands among the accessible elements.
 * @param {string} name
 */
function watchForButton(name) {
  new MutationObserver(() => {
    const labels = [...document.querySelectorAll("[role=button]")].map(
      (each) => each.ariaLabel ?? each.textContent,
    );
    if (labels.some((label) => label?.startsWith(name)) && !("playable" in window))
      Object.assign(window, { playable: performance.now() });
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

const listsFiles = process.argv.includes("--files");
const server = await serve("build/web/site/skiff-arcade", () => "");
const browser = await launch();
printRow("1.6 Mbit/s, 150 ms latency", "screen", "seconds", "range", "KB by then");
for (const [game, [query, button]] of Object.entries(games)) {
  for (const [screen, options] of Object.entries(screens)) {
    /** @type {number[]} */
    const times = [];
    let bytes = 0;
    for (let round = 0; round < (listsFiles ? 1 : 3); round++) {
      const page = await browser.newPage({ ...options, serviceWorkers: "block" });
      await slowDown(page);
      // A software GPU would add a second of its own.
      await page.addInitScript(gateDraws);
      await page.addInitScript("window.skipDraws = true");
      await page.addInitScript(watchForButton, button);
      await page.goto(`${server.url}/skiff/index.html?game=${query}`, { waitUntil: "commit" });
      const time = Number(
        await (await page.waitForFunction("window.playable", 0, { polling: 200 })).jsonValue(),
      );
      /** @type {PerformanceResourceTiming[]} */
      const fetched = await page.evaluate(
        "performance.getEntriesByType('resource').map((file) => file.toJSON())",
      );
      const files = fetched.filter(({ responseEnd }) => responseEnd < time);
      for (const { name, startTime, responseEnd, encodedBodySize } of listsFiles ? files : [])
        console.log(startTime.toFixed(0), responseEnd.toFixed(0), encodedBodySize, name.split("/").pop());
      bytes = files.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
      times.push(time / 1000);
      await page.close();
    }
    const range = [0, 1].map((share) => quantile(times, share).toFixed(2)).join("-");
    printRow(game, screen, quantile(times, 0.5), range, (bytes / 1000).toFixed(0));
  }
}
await browser.close();
server.close();
