// Opens the starter game and its twin in Phaser over a slow line, and prints how soon each shows its art.

import { launch, newPage, printRow, quantile, serve, slowDown } from "./rig.js";

const contenders = { Skiff: "skiff/index.html", "Phaser 4": "phaser4.html", "Phaser 3": "phaser3.html" };

/** Runs in the page before its scripts: notes when the first draw call follows the upload of a picture. */
function watchFirstFrame() {
  /** @type {any} */
  const page = globalThis;
  let pictured = false;
  for (const { prototype } of [page.WebGLRenderingContext, page.WebGL2RenderingContext]) {
    for (const name of ["texImage2D", "drawElements", "drawArrays"]) {
      const real = prototype[name];
      prototype[name] = function (/** @type {any[]} */ ...values) {
        const source = values.at(-1);
        pictured ||= (source instanceof ImageBitmap || source instanceof Image) && source.width > 100;
        if (pictured && name.startsWith("draw")) page.firstFrame ??= performance.now();
        return real.apply(this, values);
      };
    }
  }
}

const server = await serve("build/web/site/starter", () => "starter.js");
const browser = await launch();
const results = Object.entries(contenders).map(([name, path]) => ({
  name,
  path,
  bytes: 0,
  times: /** @type {number[]} */ ([]),
}));
for (let round = 0; round < 5; round++) {
  for (const result of results) {
    const page = await newPage(browser);
    await slowDown(page);
    await page.addInitScript(watchFirstFrame);
    result.bytes = 0;
    page.on("request", (request) => {
      const { pathname } = new URL(request.url());
      if (/\.(html|js|wasm)$/.test(pathname)) result.bytes += server.files.get(pathname)?.length ?? 0;
    });
    await page.goto(`${server.url}/${result.path}`);
    result.times.push(Number(await (await page.waitForFunction("window.firstFrame")).jsonValue()));
    await page.close();
  }
}
await browser.close();
server.close();

printRow("1.6 Mbit/s, 150 ms latency", "code, KB", "first frame", "range", "x Skiff");
for (const { name, bytes, times } of results) {
  const seconds = (/** @type {number} */ share) => quantile(times, share) / 1000;
  const range = `${seconds(0).toFixed(2)}-${seconds(1).toFixed(2)}`;
  printRow(name, bytes / 1000, seconds(0.5), range, quantile(times, 0.5) / quantile(results[0].times, 0.5));
}
