// The crowd in Phaser's Arcade physics, and the pile in its Matter.

import { page, query } from "./field.js";
import { chasers, pile, walls } from "./physics_field.js";

const { Phaser } = page;
const isCrowd = query.get("case") === "crowd";

/** @param {any} scene */
function makeCrowd(scene) {
  const group = scene.physics.add.group();
  const sprites = chasers().map(({ x, y }) => group.create(x, y, "ball"));
  scene.physics.add.collider(group, group);
  return () => {
    for (const sprite of sprites) scene.physics.moveTo(sprite, 400, 300, 60);
  };
}

/** @param {any} scene */
function makePile(scene) {
  for (const { x, y, width, height } of walls)
    scene.matter.add.rectangle(x, y, width, height, { isStatic: true });
  for (const { round, x, y } of pile()) {
    const image = scene.matter.add.image(x, y, round ? "ball" : "crate").setScale(2);
    if (round) image.setCircle(8);
  }
  return () => {};
}

class Bench extends Phaser.Scene {
  preload() {
    this.load.setPath("/assets/").image("ball", "ball.png").image("crate", "crate.png");
  }

  create() {
    const update = (isCrowd ? makeCrowd : makePile)(this);
    this.game.loop.stop();
    const tick = 1000 / 60;
    let time = 0;
    page.step = () => {
      time += tick;
      update();
      // Matter's own runner reads the wall clock.
      if (!isCrowd) this.matter.world.step(tick);
      this.game.step(time, tick);
    };
    page.ready = true;
  }
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: 800,
  height: 600,
  banner: false,
  physics: isCrowd ? { default: "arcade" } : { default: "matter", matter: { autoUpdate: false } },
  scene: Bench,
});
