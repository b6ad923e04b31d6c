// The pile in planck and in Rapier, with their default solvers and Skiff's friction. PixiJS draws it.

import { page, query } from "./field.js";
import { pile, walls } from "./physics_field.js";

const meter = 50;
const gravity = { x: 0, y: 1000 / meter };
const friction = 0.6;
/** @type {(place: {x: number, y: number}) => {x: number, y: number}} */
const inMeters = ({ x, y }) => ({ x: x / meter, y: y / meter });

/**
 * @typedef {object} Engine
 * @property {(piece: {round: boolean, x: number, y: number}) => any} add
 * @property {() => void} step
 * @property {(body: any) => {x: number, y: number}} position
 * @property {(body: any) => number} angle
 */

/** @type {Record<string, (library: any) => Promise<Engine>>} */
const engines = {
  async planck({ World, Box, Circle }) {
    const world = new World({ gravity, allowSleep: false });
    for (const wall of walls) {
      const shape = new Box(wall.width / 2 / meter, wall.height / 2 / meter);
      world.createBody({ position: inMeters(wall) }).createFixture({ shape, friction });
    }
    return {
      add(piece) {
        const body = world.createBody({ type: "dynamic", position: inMeters(piece) });
        const shape = piece.round ? new Circle(8 / meter) : new Box(8 / meter, 8 / meter);
        body.createFixture({ shape, density: 1, friction });
        return body;
      },
      step: () => world.step(1 / 60),
      position: (body) => body.getPosition(),
      angle: (body) => body.getAngle(),
    };
  },

  async rapier({ init, World, ColliderDesc, RigidBodyDesc }) {
    await init();
    const world = new World(gravity);
    for (const wall of walls) {
      const shape = ColliderDesc.cuboid(wall.width / 2 / meter, wall.height / 2 / meter);
      world.createCollider(shape.setTranslation(wall.x / meter, wall.y / meter).setFriction(friction));
    }
    return {
      add({ round, x, y }) {
        const body = world.createRigidBody(
          RigidBodyDesc.dynamic()
            .setTranslation(x / meter, y / meter)
            .setCanSleep(false),
        );
        const shape = round ? ColliderDesc.ball(8 / meter) : ColliderDesc.cuboid(8 / meter, 8 / meter);
        world.createCollider(shape.setFriction(friction), body);
        return body;
      },
      step: () => world.step(),
      position: (body) => body.translation(),
      angle: (body) => body.rotation(),
    };
  },
};

const { Application, Assets, Sprite } = page.PIXI;
const app = new Application();
await app.init({ width: 800, height: 600, preference: "webgl", autoStart: false });
document.body.append(app.canvas);
const [ball, crate] = await Promise.all(["ball", "crate"].map((name) => Assets.load(`/assets/${name}.png`)));
const name = query.get("engine") ?? "";
const engine = await engines[name](await import(`/${name}.js`));
const pieces = pile().map((piece) => ({
  body: engine.add(piece),
  sprite: app.stage.addChild(new Sprite({ texture: piece.round ? ball : crate, anchor: 0.5, scale: 2 })),
}));

page.step = () => {
  engine.step();
  for (const { body, sprite } of pieces) {
    const { x, y } = engine.position(body);
    sprite.position.set(x * meter, y * meter);
    sprite.rotation = engine.angle(body);
  }
  app.render();
};
page.ready = true;
