// examples/leaderboard, with its own server and referee.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, sitesFolder, test } from "./fixture.js";
import { nativeProgram, runProgram, startProgram } from "./support/programs.js";

test.use({ viewport: { width: 360, height: 520 } });

/** Gives an edited recording the checksum that it should have; docs/replay.md has the format. */
function resealed(recording) {
  const body = recording.subarray(0, -8);
  const wrap = (value) => BigInt.asUintN(64, value);
  let state = 0x736b696666n;
  const mix = (word) => (state = wrap((wrap((state << 23n) | (state >> 41n)) ^ word) * 0x9e3779b97f4a7c15n));
  for (const word of [body.length, ...body]) mix(BigInt(word));
  state = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
  state = wrap((state ^ (state >> 27n)) * 0x94d049bb133111ebn);
  const checksum = Buffer.alloc(8);
  checksum.writeBigUInt64LE(state ^ (state >> 31n));
  return Buffer.concat([body, checksum]);
}

test("a score counts once its recording replays to it, and no forged or edited one does", async ({
  game,
  page,
}, info) => {
  const folders = [
    nativeProgram("leaderboard-referee"),
    join(sitesFolder, "leaderboard"),
    info.outputPath("scores.json"),
  ];
  const server = await startProgram(["node", "examples/leaderboard/server.js", ...folders, "0"]);
  try {
    await page.goto(`${server.url}/?manual&seed=4`);
    await game.started();
    const press = async (name) => {
      await game.ticks(30);
      await game.click(await game.centerOf(page.getByRole("button", { name })));
    };
    await press("Play");
    await game.ticks(30);
    await game.click({ x: 180, y: 280 });
    await game.ticks(650);
    await game.click(await game.centerOf(page.getByRole("textbox")));
    await page.keyboard.type("<b>Żo");
    const sending = page.waitForRequest((request) => request.method() === "POST");
    await press("Send my score");
    const recording = (await sending).postDataBuffer();
    await expect(async () => {
      await game.ticks(2);
      await expect(page.getByText("1 <b>Żo")).toBeAttached({ timeout: 200 });
    }).toPass();

    const post = async (score, body) => {
      const response = await fetch(`${server.url}/scores?name=Eve&score=${score}`, { method: "POST", body });
      return `${response.status} ${(await response.json()).error}`;
    };
    expect(await post(99, recording)).toBe("422 the recording scores 1");
    expect(await post(1, resealed(recording))).toBe("409 that round is on the board already");
    const seedAt = recording.indexOf("leaderboard") + "leaderboard".length + 2;
    const edited = Buffer.from(recording);
    edited[seedAt]++;
    expect(await post(1, edited)).toMatch(/^422 .*checksum is wrong/);
    expect(await post(1, resealed(edited))).toMatch(/^422 The replay differs/);
    expect(await post(1, Buffer.alloc(300_000))).toBe("413 the recording is too large");

    const idle = info.outputPath("idle.skiffrun");
    await runProgram([nativeProgram("leaderboard"), "--headless", "--ticks=5", "--record", idle]);
    expect(await post(0, readFileSync(idle))).toBe("422 it has no whole round at full speed");
    // The header, a wait of a thousand million ticks, and the end.
    const endless = Buffer.from([
      ...recording.subarray(0, seedAt + 1),
      0,
      0x80,
      0x94,
      0xeb,
      0xdc,
      3,
      68,
      ...Buffer.alloc(8),
    ]);
    expect(await post(0, resealed(endless))).toBe("422 the replay took too long");
    expect(await (await fetch(`${server.url}/scores`)).json()).toEqual([{ name: "<b>Żo", score: 1 }]);
  } finally {
    await server.stop();
  }
});
