// The survivors' game in Phaser 3 and 4, on Arcade physics.

import { digitAdvance, digitSize, digits, paintDigits } from "./digits.js";
import { page, scatteredTiles } from "./field.js";
import { makeSurvivors } from "./survivors_field.js";

const { Phaser } = page;

/**
 * Returns a maker of texts in the bitmap font.
 * @param {any} scene
 * @returns {(x: number, y: number) => any}
 */
export function bitmapTexts(scene) {
  scene.textures.addCanvas("digits", paintDigits());
  const font = { image: "digits", ...digitSize, chars: digits, charsPerRow: digits.length };
  scene.cache.bitmapFont.add("digits", Phaser.GameObjects.RetroFont.Parse(scene, font));
  return (x, y) =>
    scene.add
      .bitmapText(x, y, "digits", "")
      .setLetterSpacing(digitAdvance - digitSize.width)
      .setOrigin(0.5);
}

/** @param {any} scene */
export function survivors(scene) {
  const map = scene.make.tilemap({ data: scatteredTiles(128, 128), tileWidth: 16, tileHeight: 16 });
  map.createLayer(0, map.addTilesetImage("tiles"), 0, 0, Phaser.VERSION.startsWith("4"));
  const frames = scene.anims.generateFrameNames("foes", { prefix: "walk-", end: 3 });
  scene.anims.create({ key: "walk", frames, frameRate: 10, repeat: -1 });
  const foes = scene.physics.add.group();
  const bullets = scene.physics.add.group();
  const sparks = scene.add
    .particles(0, 0, "dots", { frame: "dot", lifespan: 500, speed: 60, alpha: { start: 1, end: 0 } })
    .stop()
    .setDepth(3001);
  const addText = bitmapTexts(scene);
  /** @type {Record<string, (x: number, y: number) => any>} */
  const makers = {
    hero: (x, y) => scene.add.image(x, y, "ball").setDepth(y),
    foe: (x, y) => foes.create(x, y, "foes").setCircle(5).play("walk"),
    bullet: (x, y) => bullets.create(x, y, "dots", "dot").setDepth(3000),
    number: (x, y) => addText(x, y).setDepth(3002),
    score: (x, y) => addText(x, y).setDepth(3003).setScrollFactor(0),
    bar: (x, y) => scene.add.image(x, y, "dots", "dot").setDepth(3003).setScrollFactor(0),
  };
  const { update, hit } = makeSurvivors({
    add: (kind, { x, y }) => makers[kind](x, y),
    placeOf: (actor) => actor,
    teleport: (actor, { x, y }) => actor.body.reset(x, y),
    setVelocity: (actor, x, y) => actor.setVelocity(x, y),
    setText: (text, value) => text.setText(value),
    show: (actor, shown) => actor.setVisible(shown),
    setScale: (bar, x, y) => bar.setScale(x, y),
    burst: ({ x, y }) => sparks.emitParticleAt(x, y, 4),
    lookAt: ({ x, y }) => scene.cameras.main.centerOn(x, y),
  });
  scene.physics.add.collider(foes, foes);
  scene.physics.add.overlap(bullets, foes, hit);
  return () => {
    update();
    for (const foe of foes.getChildren()) foe.setDepth(foe.y);
  };
}
