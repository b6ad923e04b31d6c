// The rules of the survivors' game, as in scenes/survivors.cpp.

import { below, count } from "./field.js";

const FOE_LIVES = 5;
const NUMBER_TICKS = 30;

/** @typedef {{x: number, y: number}} Place */

/**
 * What the rules ask of a framework. Velocities are in pixels a second.
 * @typedef {object} Stage
 * @property {(kind: "hero" | "foe" | "bullet" | "number" | "score" | "bar", at: Place) => any} add
 * @property {(actor: any) => Place} placeOf which moves an actor that has no body
 * @property {(actor: any, to: Place) => void} teleport
 * @property {(actor: any, x: number, y: number) => void} setVelocity
 * @property {(text: any, value: string) => void} setText
 * @property {(actor: any, shown: boolean) => void} show
 * @property {(bar: any, x: number, y: number) => void} setScale
 * @property {(at: Place) => void} burst throws four sparks
 * @property {(at: Place) => void} lookAt
 */

/**
 * Builds the game. The framework calls `update` once a tick, and `hit` for each bullet that meets a foe.
 * @param {Stage} stage
 */
export function makeSurvivors(stage) {
  const hero = stage.placeOf(stage.add("hero", { x: 1024, y: 1024 }));
  /** @param {number} radius */
  const around = (radius) => {
    const angle = (below(3600) * Math.PI) / 1800;
    return { x: hero.x + Math.cos(angle) * radius, y: hero.y + Math.sin(angle) * radius };
  };
  /** @type {(actor: any, speed: number) => void} */
  const aim = (actor, speed) => {
    const at = stage.placeOf(actor);
    const x = hero.x - at.x;
    const y = hero.y - at.y;
    const share = speed / (Math.sqrt(x * x + y * y) || 1);
    stage.setVelocity(actor, x * share, y * share);
  };
  /** @type {(bullet: any, radius: number) => void} */
  const launch = (bullet, radius) => {
    stage.teleport(bullet, around(radius));
    aim(bullet, 120);
  };

  const foes = Array.from({ length: count }, () => stage.add("foe", around(80 + below(370))));
  const lives = new Map(foes.map((foe) => [foe, FOE_LIVES]));
  const bullets = Array.from({ length: count / 4 }, () => stage.add("bullet", hero));
  for (const bullet of bullets) launch(bullet, 300 + below(200));
  const numbers = Array.from({ length: 300 }, () => ({ text: stage.add("number", hero), ticksLeft: 0 }));
  const score = stage.add("score", { x: 40, y: 20 });
  const bar = stage.add("bar", { x: 400, y: 20 });
  let step = 0;
  let hits = 0;

  function update() {
    hero.x = 1024 + Math.cos(++step / 400) * 100;
    hero.y = 1024 + Math.sin(step / 400) * 100;
    stage.lookAt(hero);
    for (const foe of foes) aim(foe, 40);
    for (const bullet of bullets) {
      const { x, y } = stage.placeOf(bullet);
      if ((x - hero.x) ** 2 + (y - hero.y) ** 2 > 520 ** 2) launch(bullet, 480);
    }
    for (const number of numbers) {
      if (number.ticksLeft === 0) continue;
      stage.placeOf(number.text).y--;
      if (--number.ticksLeft === 0) stage.show(number.text, false);
    }
    stage.setText(score, `${hits}`);
    stage.setScale(bar, 1 + (hits % 100), 4);
  }

  /** @type {(bullet: any, foe: any) => void} */
  const hit = (bullet, foe) => {
    const number = numbers[hits++ % numbers.length];
    const { x, y } = stage.placeOf(foe);
    stage.setText(number.text, `${100 + below(900)}`);
    Object.assign(stage.placeOf(number.text), { x, y });
    stage.show(number.text, true);
    number.ticksLeft = NUMBER_TICKS;
    stage.burst({ x, y });
    launch(bullet, 480);
    const left = (lives.get(foe) ?? 0) - 1;
    lives.set(foe, left || FOE_LIVES);
    if (left === 0) stage.teleport(foe, around(450));
  };

  return { update, hit };
}
