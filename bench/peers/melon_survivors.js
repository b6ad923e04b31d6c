// The survivors' game in melonJS, on its built-in physics.

import { makeSurvivors } from "./survivors_field.js";

/**
 * @param {any} me the library
 * @param {any} app
 */
export function survivors(me, app) {
  const { ENEMY_OBJECT, PROJECTILE_OBJECT } = me.collision.types;
  const { world } = app;
  // As its level loader does. The quadtree takes its size from this.
  world.resize(2048, 2048);
  app.viewport.setBounds(0, 0, 2048, 2048);
  me.event.emit(me.event.LEVEL_LOADED, "survivors");
  const horde = world.addChild(new me.Container(0, 0, 2048, 2048), 1);
  Object.assign(horde, { autoSort: false, autoDepth: false, sortOn: "y" });
  horde.anchorPoint.set(0, 0);
  const { frames, meta } = me.loader.getJSON("foes");
  // It knows an atlas's format by the name of the tool.
  const atlas = new me.TextureAtlas(
    { frames, meta: { ...meta, app: "texturepacker" } },
    me.loader.getImage("foes"),
  );
  const spark = { image: me.loader.getImage("dot-0"), totalParticles: 1200, minLife: 500, maxLife: 500 };
  const sparks = world.addChild(
    new me.ParticleEmitter(0, 0, { ...spark, speed: 1, angleVariation: 7, referenceSpace: "world" }),
    3,
  );
  /** @type {(x: number, y: number) => any} */
  const addText = (x, y) => world.addChild(new me.BitmapText(x, y, { font: "digits" }), 4);
  /** @type {Record<string, (x: number, y: number) => any>} */
  const makers = {
    hero: (x, y) => horde.addChild(new me.Sprite(x, y, { image: "ball" }), 0),
    foe(x, y) {
      const foe = atlas.createAnimationFromName([0, 1, 2, 3].map((i) => `walk-${i}`));
      foe.pos.set(x, y, 0);
      const shapes = [new me.Ellipse(0, 0, 10, 10)];
      const collisionMask = ENEMY_OBJECT | PROJECTILE_OBJECT;
      foe.bodyDef = { type: "dynamic", shapes, collisionType: ENEMY_OBJECT, collisionMask, gravityScale: 0 };
      return horde.addChild(Object.assign(foe, { alwaysUpdate: true }), 0);
    },
    bullet(x, y) {
      const bullet = Object.assign(new me.Sprite(x, y, { image: "dot-0" }), { alwaysUpdate: true });
      const filter = { collisionType: PROJECTILE_OBJECT, collisionMask: ENEMY_OBJECT, isSensor: true };
      bullet.bodyDef = { type: "dynamic", shapes: [new me.Rect(0, 0, 2, 2)], ...filter, gravityScale: 0 };
      /** @type {(response: any, foe: any) => void} */
      bullet.onCollisionStart = (_, foe) => hit(bullet, foe);
      return world.addChild(bullet, 2);
    },
    number: addText,
    score: (x, y) => Object.assign(addText(x, y), { floating: true }),
    bar: (x, y) =>
      Object.assign(world.addChild(new me.Sprite(x, y, { image: "dot-0" }), 4), { floating: true }),
  };
  const { update, hit } = makeSurvivors({
    add: (kind, { x, y }) => makers[kind](x, y),
    placeOf: (actor) => actor.pos,
    teleport: (actor, at) => Object.assign(actor.pos, at),
    setVelocity: (actor, x, y) => actor.body.setVelocity(x / 60, y / 60),
    setText: (text, value) => text.setText(value),
    show: (actor, isRenderable) => Object.assign(actor, { isRenderable }),
    setScale: (bar, x, y) => bar.currentTransform.identity().scale(x, y, 1),
    burst(at) {
      Object.assign(sparks.pos, at);
      sparks.burstParticles(4);
    },
    lookAt: ({ x, y }) => app.viewport.moveTo(x - 400, y - 300),
  });
  world.sortNow();
  return () => {
    update();
    horde.sortNow();
  };
}
