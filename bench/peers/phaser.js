// The benchmark's scenes in Phaser 3 and 4. Each builds itself and returns its update, if it needs one.

import {
  below,
  bounce,
  churning,
  count,
  counting,
  flashing,
  makeMovers,
  makeNested,
  makeWorld,
  moving,
  page,
  place,
  query,
  scatteredTiles,
  velocity,
} from "./field.js";
import { bitmapTexts, survivors } from "./phaser_survivors.js";

const { Phaser } = page;
const tick = 1000 / 60;
const name = query.get("case") ?? "";
const isFour = Phaser.VERSION.startsWith("4");

/** @type {Record<string, (scene: any) => (() => void) | void>} */
const scenes = {
  sprites(scene) {
    return moving(makeMovers((x, y) => scene.add.image(x, y, "dots", "dot")));
  },

  nested(scene) {
    /** @type {(parent: any, child: any) => any} */
    const adopt = (parent, child) => {
      parent?.add(child);
      return child;
    };
    return makeNested(
      (parent, x, y) => adopt(parent, scene.make.container({ x, y }, !parent)),
      (parent, x, y, i) => adopt(parent, scene.make.image({ x, y, key: `${i}` }, false)),
    );
  },

  sorted(scene) {
    const movers = makeMovers((x, y) => scene.add.image(x, y, "dots", "dot"));
    return () => {
      for (const mover of movers) {
        bounce(mover);
        mover.sprite.setDepth(mover.sprite.y);
      }
    };
  },

  churn(scene) {
    return churning(
      (x, y) => scene.add.image(x, y, "dots", "dot"),
      (sprite) => sprite.destroy(),
    );
  },

  texts(scene) {
    const style = { font: "16px sans-serif", stroke: "#20e020", strokeThickness: 4 };
    /** @type {(x: number, y: number) => any} */
    const plain = (x, y) => scene.add.text(x, y, "", style).setOrigin(0.5);
    const movers = makeMovers(query.has("bitmap") ? bitmapTexts(scene) : plain);
    return counting(movers, (text, value) => text.setText(value));
  },

  survivors,

  particles(scene) {
    const emitZone = { type: "random", source: new Phaser.Geom.Rectangle(0, 0, 800, 600) };
    const style = { frame: "dot", lifespan: 3_600_000, speed: { min: 0, max: 6 }, emitZone, emitting: false };
    scene.add.particles(0, 0, "dots", style).explode(count);
  },

  tweens(scene) {
    // Phaser's tweens read the wall clock; this makes a step one tick for them too.
    scene.tweens.getDelta = () => tick;
    for (let i = 0; i < count; i++) {
      const from = place();
      const targets = scene.add.image(from.x, from.y, "dots", "dot");
      const { x, y } = place();
      scene.tweens.add({
        targets,
        x,
        y,
        duration: 1000 + below(2000),
        ease: "Quad.InOut",
        yoyo: true,
        repeat: -1,
      });
    }
  },

  bodies(scene) {
    const group = scene.physics.add.group({ bounceX: 1, bounceY: 1, collideWorldBounds: true });
    for (let i = 0; i < count; i++) {
      const at = place();
      const { x, y } = velocity();
      group.create(at.x, at.y, "dots", "dot").setVelocity(x * 60, y * 60);
    }
    scene.physics.add.collider(group, group);
  },

  tiles(scene) {
    const data = scatteredTiles(count, count);
    const map = scene.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
    map.createLayer(0, map.addTilesetImage("tiles"), 0, 0, query.has("gpu"));
    let step = 0;
    return () => {
      step = (step + 1) % 250;
      scene.cameras.main.setScroll(3 * step, 2 * step);
    };
  },

  world(scene) {
    /** @type {(x: number, y: number) => void} */
    const scroll = (x, y) => scene.cameras.main.setScroll(x, y);
    if (!query.has("gpu")) return makeWorld((x, y) => scene.add.image(x, y, "dots", "dot"), scroll);
    const layer = scene.add.spriteGPULayer("dots", count);
    return makeWorld((x, y) => layer.addMember({ x, y, frame: "dot" }), scroll);
  },

  flash(scene) {
    /** @type {(sprite: any) => void} */
    const fill = (sprite) =>
      isFour ? sprite.setTint(0xffffff).setTintMode(Phaser.TintModes.FILL) : sprite.setTintFill(0xffffff);
    const movers = makeMovers((x, y) => scene.add.image(x, y, "mote"));
    return flashing(movers, (sprite, on) => (on ? fill(sprite) : sprite.clearTint()));
  },

  // Phaser has no outline; its docs give a strong, narrow glow.
  effects(scene) {
    /** @type {any[]} */
    const masks = [];
    const movers = makeMovers((x, y) => {
      const parts = [0, 90].map((angle) => scene.make.image({ key: "tiles", angle }, false));
      const group = scene.add.container(x, y, parts).setSize(64, 64);
      const circle = scene.make.graphics({}, false).fillStyle(0xffffff);
      if (isFour) {
        const { internal } = group.enableFilters().filters;
        internal.addGlow(0xffffff, 16, 0, 1, false, 4, 2);
        if (!scene.textures.exists("round")) circle.fillCircle(32, 32, 20).generateTexture("round", 64, 64);
        internal.addMask("round");
      } else {
        group.postFX.addGlow(0xffffff, 16, 0, false, 0.5, 2);
        group.setMask(circle.fillCircle(0, 0, 20).createGeometryMask());
        masks.push(circle);
      }
      return group;
    });
    return () => {
      for (const [i, mover] of movers.entries()) {
        bounce(mover);
        masks[i]?.setPosition(mover.sprite.x, mover.sprite.y);
      }
    };
  },

  lights(scene) {
    const map = scene.make.tilemap({ data: scatteredTiles(50, 38), tileWidth: 16, tileHeight: 16 });
    const layer = map.createLayer(0, map.addTilesetImage("tiles"), 0, 0, query.has("gpu"));
    if (isFour) layer.setLighting(true);
    else layer.setPipeline("Light2D");
    scene.lights.enable().setAmbientColor(0x333333);
    // These give as much light in all as Skiff's.
    return moving(makeMovers((x, y) => scene.lights.addLight(x, y, 117, 0xffffff, 0.55, 60)));
  },
};

class Bench extends Phaser.Scene {
  preload() {
    this.load.setPath("/assets/").atlas("dots", "dots.png", "dots.json").image("tiles", "tiles.png");
    this.load.image("mote", "mote.png").image("ball", "ball.png").atlas("foes", "foes.png", "foes.json");
    for (let i = 0; i < 8; i++) this.load.image(`${i}`, `dot-${i}.png`);
  }

  create() {
    const update = scenes[name](this);
    this.game.loop.stop();
    let time = 0;
    page.step = () => {
      time += tick;
      if (update) update();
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
  ...(name === "lights" && { maxLights: count }),
  physics: ["bodies", "survivors"].includes(name) ? { default: "arcade" } : {},
  scene: Bench,
});
