// The survivors' game in PixiJS 8. It has no physics and no emitter, so a grid and a pool stand in for them.

import { page, scatteredTiles } from "./field.js";
import { makeSurvivors } from "./survivors_field.js";

const { AnimatedSprite, Assets, BitmapText, Container, Particle, ParticleContainer } = page.PIXI;
const { Rectangle, Sprite, Texture } = page.PIXI;

export const outlined = new page.PIXI.TextStyle({
  fontFamily: "sans-serif",
  fontSize: 16,
  fill: 0xffffff,
  stroke: { color: 0x20e020, width: 4, join: "round" },
});
page.PIXI.BitmapFont.install({ name: "digits", style: outlined, chars: [["0", "9"]] });
export const inBitmapFont = new page.PIXI.TextStyle({ fontFamily: "digits", fontSize: 16, fill: 0xffffff });

/** @typedef {{sprite: any, x: number, y: number, velocityX: number, velocityY: number}} Body */

const CELL = 16;
const SIDE = 256;
const heads = new Int32Array(SIDE * SIDE);
/** @type {number[]} */
const nexts = [];

/** @param {Body} body */
const cellOf = ({ x, y }) => Math.floor(y / CELL) * SIDE + Math.floor(x / CELL);

/**
 * Visits the foes that are nearer to a body than `reach`, until `visit` returns true.
 * @param {Body[]} foes
 * @param {Body} body
 * @param {number} reach
 * @param {(body: Body, foe: Body, x: number, y: number, distance: number) => boolean} visit
 */
function visitNear(foes, body, reach, visit) {
  const middle = cellOf(body);
  for (let cell = 0; cell < 9; cell++) {
    for (let i = heads[middle + (Math.floor(cell / 3) - 1) * SIDE + (cell % 3) - 1]; i >= 0; i = nexts[i]) {
      const x = foes[i].x - body.x;
      const y = foes[i].y - body.y;
      const square = x * x + y * y;
      if (square > 0 && square < reach * reach && visit(body, foes[i], x, y, Math.sqrt(square))) return;
    }
  }
}

/** @type {Parameters<typeof visitNear>[3]} */
function pushApart(body, other, x, y, distance) {
  const share = (10 - distance) / distance / 2;
  body.x -= x * share;
  body.y -= y * share;
  other.x += x * share;
  other.y += y * share;
  return false;
}

/** @type {(foes: Body[], bullets: Body[], hit: (bullet: Body, foe: Body) => void) => void} */
function stepBodies(foes, bullets, hit) {
  for (const bodies of [foes, bullets]) {
    for (const body of bodies) {
      body.x += body.velocityX / 60;
      body.y += body.velocityY / 60;
    }
  }
  heads.fill(-1);
  for (let i = 0; i < foes.length; i++) {
    const cell = cellOf(foes[i]);
    nexts[i] = heads[cell];
    heads[cell] = i;
  }
  for (const foe of foes) visitNear(foes, foe, 10, pushApart);
  /** @type {(bullet: Body, foe: Body) => boolean} */
  const strike = (bullet, foe) => {
    hit(bullet, foe);
    return true;
  };
  for (const bullet of bullets) visitNear(foes, bullet, 6, strike);
  for (const { sprite, x, y } of bullets) sprite.position.set(x, y);
  for (const { sprite, x, y } of foes) {
    sprite.position.set(x, y);
    sprite.zIndex = y;
  }
}

/** @type {(parent: any, texture: any) => {burst: (at: {x: number, y: number}) => void, step: () => void}} */
function makeSparks(parent, texture) {
  const container = parent.addChild(new ParticleContainer({ dynamicProperties: { color: true } }));
  const sparks = Array.from({ length: 1200 }, (_, i) => ({
    particle: container.addParticle(new Particle({ texture, alpha: 0, anchorX: 0.5, anchorY: 0.5 })),
    x: Math.cos(i),
    y: Math.sin(i),
  }));
  let next = 0;
  return {
    burst({ x, y }) {
      for (let i = 0; i < 4; i++) Object.assign(sparks[next++ % sparks.length].particle, { x, y, alpha: 1 });
    },
    step() {
      for (const { particle, x, y } of sparks) {
        if (particle.alpha <= 0) continue;
        particle.x += x;
        particle.y += y;
        particle.alpha -= 1 / 30;
      }
    },
  };
}

/** @type {(stage: any, dot: any) => Promise<() => void>} */
export async function survivors(stage, dot) {
  const [tiles, ball, sheet] = await Promise.all(
    ["tiles.png", "ball.png", "foes.json"].map((name) => Assets.load(`/assets/${name}`)),
  );
  const world = stage.addChild(new Container({ isRenderGroup: true }));
  const ground = world.addChild(new Container({ isRenderGroup: true }));
  const kinds = [0, 16, 32, 48].map(
    (x) => new Texture({ source: tiles.source, frame: new Rectangle(x, 0, 16, 16) }),
  );
  for (const [y, row] of scatteredTiles(128, 128).entries()) {
    for (const [x, kind] of row.entries())
      ground.addChild(new Sprite({ texture: kinds[kind], x: 16 * x, y: 16 * y }));
  }
  const horde = world.addChild(new Container({ sortableChildren: true }));
  const shots = world.addChild(new Container());
  const sparks = makeSparks(world, dot);
  const textures = Object.values(sheet.textures);
  /** @type {Body[]} */
  const foes = [];
  /** @type {Body[]} */
  const bullets = [];
  /** @type {(list: Body[], sprite: any) => Body} */
  const addBody = (list, sprite) =>
    list[list.push({ sprite, x: sprite.x, y: sprite.y, velocityX: 0, velocityY: 0 }) - 1];
  /** @type {Record<string, (options: object) => any>} */
  const makers = {
    hero: (options) => horde.addChild(new Sprite({ texture: ball, zIndex: 1024, ...options })),
    foe(options) {
      const walk = { textures, animationSpeed: 1 / 6, autoUpdate: false, autoPlay: true };
      return addBody(foes, horde.addChild(new AnimatedSprite({ ...walk, ...options })));
    },
    bullet: (options) => addBody(bullets, shots.addChild(new Sprite({ texture: dot, ...options }))),
    number: (options) => world.addChild(new BitmapText({ style: inBitmapFont, ...options })),
    score: (options) => stage.addChild(new BitmapText({ style: inBitmapFont, ...options })),
    bar: (options) => stage.addChild(new Sprite({ texture: dot, ...options })),
  };
  const { update, hit } = makeSurvivors({
    add: (kind, { x, y }) => makers[kind]({ x, y, anchor: 0.5 }),
    placeOf: (actor) => actor,
    teleport: Object.assign,
    setVelocity(body, x, y) {
      body.velocityX = x;
      body.velocityY = y;
    },
    setText: (text, value) => Object.assign(text, { text: value }),
    show: (actor, visible) => Object.assign(actor, { visible }),
    setScale: (bar, x, y) => bar.scale.set(x, y),
    burst: sparks.burst,
    lookAt: ({ x, y }) => world.position.set(400 - x, 300 - y),
  });
  const oneTick = { deltaTime: 1 };
  return () => {
    update();
    stepBodies(foes, bullets, hit);
    for (const { sprite } of foes) sprite.update(oneTick);
    sparks.step();
  };
}
