// What the peers' scenes share with Skiff's, in scenes/field.hpp.

export const query = new URLSearchParams(location.search);
export const count = Number(query.get("n"));

/** The page's globals: the framework under test, and `ready` and `step` for the driver. @type {any} */
export const page = globalThis;

let state = 1;

/** @param {number} limit */
export function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return (state >>> 8) % limit;
}

export const place = () => ({ x: below(800), y: below(600) });
export const velocity = () => ({ x: (below(17) - 8) / 4, y: (below(17) - 8) / 4 });

/**
 * Velocities are kept beside the sprites: adding fields to a framework's objects would slow it unfairly.
 * @typedef {{sprite: any, x: number, y: number}} Mover
 */

/** @param {Mover} mover */
export function bounce(mover) {
  const { sprite } = mover;
  const x = sprite.x + mover.x;
  const y = sprite.y + mover.y;
  if (x < 0 || x > 800) mover.x = -mover.x;
  if (y < 0 || y > 600) mover.y = -mover.y;
  sprite.x = x;
  sprite.y = y;
}

/**
 * @param {(x: number, y: number, index: number) => any} makeSprite
 * @returns {Mover[]}
 */
export function makeMovers(makeSprite, total = count) {
  return Array.from({ length: total }, (_, index) => {
    const at = place();
    const { x, y } = velocity();
    return { sprite: makeSprite(at.x, at.y, index), x, y };
  });
}

/** @param {Mover[]} movers */
export const moving = (movers) => () => {
  for (const mover of movers) bounce(mover);
};

/**
 * Returns the update of sprites that move, of which the oldest tenth is destroyed and made anew.
 * @param {(x: number, y: number) => any} makeSprite
 * @param {(sprite: any) => void} destroy
 */
export function churning(makeSprite, destroy) {
  const movers = makeMovers(makeSprite);
  let oldest = 0;
  return () => {
    for (let left = count / 10; left > 0; left--) {
      destroy(movers[oldest].sprite);
      const at = place();
      const { x, y } = velocity();
      movers[oldest] = { sprite: makeSprite(at.x, at.y), x, y };
      oldest = (oldest + 1) % count;
    }
    for (const mover of movers) bounce(mover);
  };
}

/**
 * Returns the update of texts that move, and show another number in each tick.
 * @param {Mover[]} movers
 * @param {(sprite: any, value: string) => void} setText
 */
export const counting = (movers, setText) => () => {
  for (const mover of movers) {
    bounce(mover);
    setText(mover.sprite, `${100 + below(900)}`);
  }
};

/**
 * Builds the still world, and returns its update.
 * @param {(x: number, y: number) => void} addSprite
 * @param {(x: number, y: number) => void} scroll
 */
export function makeWorld(addSprite, scroll) {
  for (let i = 0; i < count; i++) addSprite(below(8000), below(6000));
  let step = 0;
  return () => {
    step = (step + 1) % 2000;
    scroll(3 * step, 2 * step);
  };
}

/**
 * Returns the update of sprites that move, and flash for 6 ticks in every 60.
 * @param {Mover[]} movers
 * @param {(sprite: any, on: boolean) => void} flash
 */
export function flashing(movers, flash) {
  let step = 0;
  return () => {
    for (const mover of movers) bounce(mover);
    for (let hit = step % 60; hit < movers.length; hit += 60) flash(movers[hit].sprite, true);
    for (let hit = (step + 55) % 60; hit < movers.length; hit += 60) flash(movers[hit].sprite, false);
    step++;
  };
}

/** @type {(columns: number, rows: number) => number[][]} */
export const scatteredTiles = (columns, rows) =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, () => below(4)));

/**
 * Builds the nested scene, and returns its update.
 * @param {(parent: any, x: number, y: number) => any} makeGroup `parent` is null at the top
 * @param {(parent: any, x: number, y: number, texture: number) => any} makeSprite
 */
export function makeNested(makeGroup, makeSprite) {
  /** @type {any[]} */
  const groups = [];
  /** @type {Mover[]} */
  const movers = [];
  for (let outer = 0; outer < 10; outer++) {
    const parent = makeGroup(null, 400, 300);
    groups.push(parent);
    for (let inner = 0; inner < 10; inner++) {
      const group = makeGroup(parent, -400, -300);
      groups.push(group);
      movers.push(...makeMovers((x, y, index) => makeSprite(group, x, y, index % 8), count / 100));
    }
  }
  return () => {
    for (const group of groups) group.rotation += 0.0002;
    for (const mover of movers) {
      bounce(mover);
      mover.sprite.rotation += 0.05;
    }
  };
}
