import { expect, test } from "./fixture.js";
import { heard, openProbe, setHidden } from "./support/probe.js";

test.use({ viewport: { width: 400, height: 300 } });

/** probe/assets/tone.wav is 4,000 samples of 400 Hz, at 32 kHz and just under half of full scale. */
const tone = Array.from({ length: 4000 }, (_, i) => 0.488 * Math.sin((2 * Math.PI * 400 * i) / 32000));
const distanceFromTone = (samples) =>
  Math.max(...samples.map((sample, i) => Math.abs(sample - tone[i % tone.length])));

/** Puts a meter between the game and the loudspeaker. */
function listenIn() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (this instanceof AudioBufferSourceNode) window.source ??= this;
    if (target instanceof AudioDestinationNode && target.context instanceof AudioContext) {
      window.meter ??= new AnalyserNode(target.context);
      connect.call(this, window.meter);
    }
    return connect.call(this, target);
  };
  window.sounding = () => {
    const samples = new Float32Array(512);
    window.meter?.getFloatTimeDomainData(samples);
    return window.meter?.context.state === "running" && Math.max(...samples) > 0.05;
  };
}

test("music waits for the first gesture, and returns after an interruption", async ({ game, page }) => {
  const sounding = () => page.evaluate(() => window.sounding());
  await page.addInitScript(listenIn);
  // The test's own scripts count as gestures, so the page is told that there has been none.
  await page.addInitScript(() => {
    let hasBeenActive = false;
    addEventListener("pointerdown", () => (hasBeenActive = true), true);
    Object.defineProperty(navigator, "userActivation", { get: () => ({ hasBeenActive }) });
  });
  await openProbe(game);
  await game.press("m");
  expect(await page.evaluate(() => window.source)).toBeUndefined();
  await game.click({ x: 5, y: 5 });
  await expect.poll(sounding).toBe(true);

  await page.evaluate(() => window.meter.context.suspend());
  expect(await sounding()).toBe(false);
  await game.click({ x: 5, y: 5 });
  await expect.poll(sounding).toBe(true);

  await setHidden(page, true);
  await expect.poll(sounding).toBe(false);
  await setHidden(page, false);
  await expect.poll(sounding).toBe(true);
});

test("the audio device is opened as sounds load, and the first gesture only wakes it", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
  });
  const states = () => page.evaluate(() => window.contexts.map(({ state }) => state));
  await openProbe(game);
  await expect.poll(states).toEqual(["suspended"]);
  await game.click({ x: 5, y: 5 });
  await expect.poll(states).toEqual(["running"]);
});

/**
 * Acts as iOS does after an app switch: `killSound` stops the context's clock, and `resume` then does nothing.
 * With `curable`, a `suspend` in between sets it right.
 */
function actAsIos([state, curable]) {
  const { resume, suspend } = AudioContext.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  window.starts = [];
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    window.starts.push(offset - this.loopStart);
    start.call(this, when, offset);
  };
  window.killSound = async () => {
    const { context } = window.meter;
    await suspend.call(context);
    window.meter = curable ? window.meter : undefined;
    Object.defineProperty(context, "state", { value: state, configurable: true });
    context.resume = () => new Promise(() => {});
    context.suspend = async () => {
      if (!curable) return;
      delete context.state;
      context.resume = resume;
    };
    return context.currentTime;
  };
}

for (const state of ["running", "interrupted"]) {
  for (const curable of [true, false]) {
    const cure = curable ? "comes back by itself" : "goes on in a new one at a tap";
    test(`music in a context that an app switch left dead and "${state}" ${cure}`, async ({ game, page }) => {
      const sounding = () => page.evaluate(() => window.sounding());
      await page.addInitScript(listenIn);
      await page.addInitScript(actAsIos, [state, curable]);
      await openProbe(game);
      await game.press("m");
      await expect.poll(sounding).toBe(true);

      await setHidden(page, true);
      const stoppedAt = await page.evaluate(() => window.killSound());
      // A meter keeps its last samples while the clock stands.
      const clockRuns = () => page.evaluate((then) => window.meter?.context.currentTime !== then, stoppedAt);
      await setHidden(page, false);
      await expect(async () => {
        if (!curable) await game.click({ x: 5, y: 5 });
        await expect.poll(clockRuns, { timeout: 2000 }).toBe(true);
        await expect.poll(sounding, { timeout: 2000 }).toBe(true);
      }).toPass({ timeout: 30_000 });
      const starts = await page.evaluate(() => window.starts);
      if (curable) expect(starts).toEqual([0]);
      else expect(starts.at(-1), "it goes on from where it was").toBeGreaterThan(0);
    });
  }
}

test("sound plays after a retry, if the script for it could not be downloaded", async ({ game, page }) => {
  game.allowedErrors.push(/Failed to load resource|download failed/);
  await page.addInitScript(listenIn);
  await page.route(/voices-/, (route) => route.abort(), { times: 1 });
  await game.open("probe");
  await expect(page.locator("body")).toContainText(/tone\.mp3: the download failed/);
  await game.click({ x: 200, y: 150 });
  await heard(game, "created");
  await game.press("m");
  await expect.poll(() => page.evaluate(() => window.sounding())).toBe(true);
});

test("a loop has no gap", async ({ game, page }) => {
  await page.addInitScript(listenIn);
  await openProbe(game);
  await game.press("m");
  await page.waitForFunction(() => window.source);
  const threeTurns = await page.evaluate(async () => {
    const { buffer, loop, loopStart, loopEnd } = window.source;
    const context = new OfflineAudioContext(1, 12_000, 32_000);
    const source = new AudioBufferSourceNode(context, { buffer, loop, loopStart, loopEnd });
    source.connect(context.destination);
    source.start(0, loopStart);
    return [...(await context.startRendering()).getChannelData(0)];
  });
  expect(distanceFromTone(threeTurns)).toBeLessThan(0.05);
});

test("padding is trimmed where the browser's decoder leaves it", async ({ game, page }) => {
  await page.addInitScript(listenIn);
  // Without the header's name, Chromium decodes as a browser does that knows nothing of it.
  await page.addInitScript(() => {
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = function (file) {
      const at = new TextDecoder("latin1").decode(file).indexOf("Xing");
      new Uint8Array(file).fill(0, at, at + 4);
      return decodeAudioData.call(this, file);
    };
  });
  await openProbe(game);
  await game.press("m");
  await page.waitForFunction(() => window.source);
  const { padded, range } = await page.evaluate(() => {
    const { buffer, loopStart, loopEnd } = window.source;
    const range = [loopStart, loopEnd].map((seconds) => Math.round(seconds * buffer.sampleRate));
    return { padded: [...buffer.getChannelData(0)], range };
  });
  expect(padded.length).toBeGreaterThan(5000);
  const trimmed = padded.slice(...range);
  expect(trimmed.length).toBe(tone.length);
  expect(distanceFromTone(trimmed)).toBeLessThan(0.05);
});

/** Notes how much is ever decoded at once, and each piece that starts and is not taken back. */
function notePieces() {
  const { start, stop } = AudioBufferSourceNode.prototype;
  const { decodeAudioData } = BaseAudioContext.prototype;
  window.pieces = new Map();
  window.mostDecoded = 0;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    window.pieces.set(this, when);
    start.call(this, when, offset);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    window.pieces.delete(this);
    stop.call(this, when);
  };
  BaseAudioContext.prototype.decodeAudioData = async function (file) {
    const buffer = await decodeAudioData.call(this, file);
    window.mostDecoded = Math.max(window.mostDecoded, buffer.duration);
    return buffer;
  };
}

test("long music holds up no scene, streams with no seam, and goes through its bus", async ({
  game,
  page,
}) => {
  const sounding = () => page.evaluate(() => window.sounding());
  const piecesStarted = (count) => page.waitForFunction((least) => window.pieces.size >= least, count);
  const held = [];
  await page.route(/tune\.mp3/, (route) => held.push(route), { times: 1 });
  await page.addInitScript(listenIn);
  await page.addInitScript(notePieces);
  await page.goto(`${game.sitesUrl}/probe/?play=1`);
  await heard(game, "created");
  await page.keyboard.press("m");
  await expect.poll(() => held.length).toBe(1);
  const [route] = held;
  await route.continue();

  // Six pieces of 4 s pass the end of its 17.
  await piecesStarted(6);
  const { mostDecoded, worst } = await page.evaluate(async (url) => {
    const { mostDecoded } = window;
    const file = await (await fetch(url)).arrayBuffer();
    const whole = (await new OfflineAudioContext(1, 1, 44100).decodeAudioData(file)).getChannelData(0);
    const joined = new Float32Array(30 * 44100);
    const pieces = [...window.pieces].slice(0, 6);
    for (const [{ buffer }, when] of pieces) {
      const at = Math.round((when - pieces[0][1]) * 4 * 44100);
      for (const [i, sample] of buffer.getChannelData(0).entries()) joined[at + i] += sample;
    }
    const gap = (most, sample, i) => Math.max(most, Math.abs(sample - whole[i % whole.length]));
    return { mostDecoded, worst: joined.subarray(0, 24 * 44100).reduce(gap, 0) };
  }, route.request().url());
  expect(mostDecoded).toBeLessThan(5);
  expect(worst).toBeLessThan(0.001);

  await page.keyboard.press("f");
  await expect
    .poll(() => page.evaluate(() => [...window.pieces.values()].slice(-2).reduce((a, b) => b - a)))
    .toBeCloseTo(0.5, 6);
  await page.keyboard.press("l");
  await heard(game, "length 17.000");
  for (const [key, audible] of Object.entries({ b: false, c: true, v: false })) {
    await page.keyboard.press(key);
    await expect.poll(sounding, key).toBe(audible);
  }
});
