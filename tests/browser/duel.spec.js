// examples/duel under the development server, whose relay real browsers and a window play through.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, sitesFolder, test } from "./fixture.js";
import { Game } from "./support/game.js";
import { setHidden } from "./support/probe.js";
import { nativeProgram, runInWindow, runProgram, startProgram } from "./support/programs.js";
import { put } from "./support/sites.js";

const small = { viewport: { width: 240, height: 240 } };
test.use(small);

function serveDuel(info, ...options) {
  const site = JSON.parse(readFileSync(join(sitesFolder, "../examples/duel/duel.site.json"), "utf8"));
  put(info.outputPath("site.json"), JSON.stringify({ ...site, minify: false }));
  put(info.outputPath("game/nothing"), "");
  const project = { sources: info.outputPath("game"), assetSources: [], build: ["true"], pack: ["true"] };
  put(
    info.outputPath("serve.json"),
    JSON.stringify({ ...project, siteSettings: info.outputPath("site.json") }),
  );
  return startProgram(["node", "web/tools/serve.js", info.outputPath("serve.json"), "--port=0", ...options]);
}

/** Its pages go first, or they would report the loss of their server. */
async function stop(server, page) {
  for (const each of page.context().pages()) await each.close();
  await server.stop();
}

const shows = (page, text) => expect(page.getByText(text).first()).toBeAttached({ timeout: 40_000 });

test("a browser plays a window, comes back after a reload, and another watches", async ({
  game,
  page,
  browser,
}, info) => {
  const server = await serveDuel(info);
  try {
    await page.goto(server.url);
    await game.started();
    await game.press("Enter");
    await shows(page, "Send a friend the link");
    const link = page.url();
    const env = { SKIFF_RELAY: `${server.url.replace("http", "ws")}/.skiff/relay` };
    const file = info.outputPath("window.skiffrun");
    const options = [
      "--window=120x120",
      `--data-dir=${info.outputPath("data")}`,
      "--record",
      file,
      "--ticks=6000",
    ];
    const window = runInWindow([nativeProgram("duel"), link, ...options], env);
    await shows(page, "You are Blue");
    await page.keyboard.down("w");
    await shows(page, "Blue 0 : 1 Pink");
    await page.keyboard.up("w");

    await game.reload();
    await page.keyboard.down("s");
    await shows(page, "Blue 0 : 2 Pink");
    const watcher = new Game(await browser.newPage(small));
    await watcher.page.goto(link);
    await shows(page, "Pink wins");
    await shows(watcher.page, "Pink wins");

    // Each ends where the match did. A desync would be on standard error.
    for (const [name, side] of Object.entries({ player: game, watcher })) {
      writeFileSync(info.outputPath(name), await side.recording());
      const { errors } = await runProgram([
        nativeProgram("duel"),
        "--headless",
        "--replay",
        info.outputPath(name),
      ]);
      expect(errors).toBe("");
    }
    await watcher.page.close();
    await runProgram(["pkill", "-TERM", "-f", `^${nativeProgram("duel")} .*${file}`]);
    expect((await window).errors).toBe("");
    expect((await runProgram([nativeProgram("duel"), "--headless", "--replay", file])).errors).toBe("");
  } finally {
    await stop(server, page);
  }
});

test("a tab that is hidden holds nobody up", async ({ game, page, context }, info) => {
  const server = await serveDuel(info);
  try {
    await page.goto(server.url);
    await game.started();
    await game.press("Enter");
    await shows(page, "Send a friend the link");
    await page.evaluate(() => (window.requestAnimationFrame = () => 0));
    await setHidden(page, true);
    const other = await context.newPage();
    await other.goto(page.url());
    await shows(other, "You are Pink");
    await other.keyboard.down("w");
    await shows(other, "Blue 1 : 0 Pink");
  } finally {
    await stop(server, page);
  }
});

test("with --sync-test, a match starts with no other player", async ({ game, page }, info) => {
  const server = await serveDuel(info, "--sync-test");
  try {
    await page.goto(`${server.url}/?manual`);
    await game.started();
    await game.press("Enter");
    await game.loaded();
    await shows(page, "You are Blue");
    await game.ticks(1500);
    await shows(page, /Blue (0 : [1-3]|[1-3] : \d) Pink/);
  } finally {
    await stop(server, page);
  }
});
