// The benchmark's scenes in melonJS. Each builds itself and returns its update.

import { describeDigits, paintDigits } from "./digits.js";
import {
  below,
  bounce,
  churning,
  count,
  counting,
  flashing,
  makeMovers,
  makeWorld,
  page,
  place,
  query,
  scatteredTiles,
  velocity,
} from "./field.js";
import { survivors } from "./melon_survivors.js";

const library = "/melon.js";
const me = await import(library);
const name = query.get("case") ?? "";
const physics = ["bodies", "survivors"].includes(name) ? {} : { physic: "none" };
const app = new me.Application(800, 600, { renderer: me.video.WEBGL, parent: document.body, ...physics });
await app.init();
await new Promise((loaded) => {
  const images = ["ball", "dot-0", "foes", "mote", "tiles"];
  const files = [
    ...images.map((image) => ({ name: image, type: "image", src: `/assets/${image}.png` })),
    { name: "foes", type: "json", src: "/assets/foes.json" },
    { name: "digits", type: "image", src: paintDigits().toDataURL() },
    { name: "digits", type: "binary", src: URL.createObjectURL(new Blob([describeDigits()])) },
  ];
  me.loader.preload(files, loaded, false);
});
const { world, renderer } = app;
world.autoSort = false;

/** @type {(x: number, y: number, image: string) => any} */
const addSprite = (x, y, image) => world.addChild(new me.Sprite(x, y, { image }));

/**
 * A renderable has its place in `pos`, which the field's movers then move.
 * @param {(x: number, y: number) => any} make
 */
function movingNodes(make) {
  /** @type {Map<any, any>} */
  const nodes = new Map();
  const movers = makeMovers((x, y) => {
    const node = make(x, y);
    nodes.set(node.pos, node);
    return node.pos;
  });
  const update = () => {
    for (const mover of movers) bounce(mover);
  };
  return { movers, nodes, update };
}

/** @type {(width: number, height: number) => void} */
function addTiles(width, height) {
  const size = { width, height, tilewidth: 16, tileheight: 16 };
  const data = scatteredTiles(width, height).flatMap((row) => row.map((kind) => kind + 1));
  const tilesets = [
    {
      ...size,
      firstgid: 1,
      name: "tiles",
      image: "tiles",
      imagewidth: 64,
      imageheight: 16,
      tilecount: 4,
      columns: 4,
    },
  ];
  const layers = [{ ...size, type: "tilelayer", name: "ground", data, opacity: 1, visible: true }];
  new me.TMXTileMap("ground", {
    ...size,
    version: "1.10",
    orientation: "orthogonal",
    tilesets,
    layers,
  }).addTo(world, true);
}

/** @type {Record<string, () => () => void>} */
const scenes = {
  sprites: () => movingNodes((x, y) => addSprite(x, y, "dot-0")).update,

  sorted() {
    Object.assign(world, { autoDepth: false, sortOn: "y" });
    const { update } = movingNodes((x, y) => addSprite(x, y, "dot-0"));
    return () => {
      update();
      world.sortNow();
    };
  },

  // Its docs advise a pool, to which a removed child returns.
  churn() {
    /** @type {Map<any, any>} */
    const nodes = new Map();
    class Dot extends me.Sprite {
      constructor(x = 0, y = 0) {
        super(x, y, { image: "dot-0" });
        nodes.set(this.pos, this);
      }

      onResetEvent(x = 0, y = 0) {
        this.pos.set(x, y, 0);
      }
    }
    me.pool.register("dot", Dot, true);
    return churning(
      (x, y) => world.addChild(me.pool.pull("dot", x, y)).pos,
      (at) => world.removeChildNow(nodes.get(at)),
    );
  },

  texts() {
    const middle = { textAlign: "center", textBaseline: "middle" };
    const style = { font: "sans-serif", size: 16, fillStyle: "#fff", strokeStyle: "#20e020", lineWidth: 4 };
    const { movers, nodes } = movingNodes((x, y) =>
      world.addChild(
        query.has("bitmap")
          ? new me.BitmapText(x, y, { font: "digits", ...middle })
          : new me.Text(x, y, { ...style, ...middle }),
      ),
    );
    return counting(movers, (at, value) => nodes.get(at).setText(value));
  },

  survivors() {
    addTiles(128, 128);
    return survivors(me, app);
  },

  particles() {
    const life = { minLife: 3_600_000, maxLife: 3_600_000, minEndScale: 1, maxEndScale: 1 };
    const drift = { speed: 0.05, speedVariation: 0.05, angleVariation: 7 };
    const image = me.loader.getImage("dot-0");
    const style = { image, width: 800, height: 600, totalParticles: count, ...life, ...drift };
    world.addChild(new me.ParticleEmitter(400, 300, style)).burstParticles(count);
    return () => {};
  },

  tweens() {
    const easing = me.Tween.Easing.Quadratic.InOut;
    const tweens = Array.from({ length: count }, () => {
      const { x, y } = place();
      const { pos } = addSprite(x, y, "dot-0");
      const goal = place();
      return new me.Tween(pos).to(goal, {
        duration: 1000 + below(2000),
        easing,
        yoyo: true,
        repeat: Infinity,
      });
    });
    for (const tween of tweens) tween.start();
    let time = performance.now();
    return () => {
      time += 1000 / 60;
      me.event.emit(me.event.TICK, time);
    };
  },

  bodies() {
    const bodies = Array.from({ length: count }, () => {
      const at = place();
      const sprite = new me.Sprite(at.x, at.y, { image: "dot-0" });
      sprite.bodyDef = {
        type: "dynamic",
        shapes: [new me.Rect(0, 0, 2, 2)],
        restitution: 1,
        gravityScale: 0,
      };
      const { x, y } = velocity();
      world.addChild(Object.assign(sprite, { alwaysUpdate: true })).body.setVelocity(x, y);
      return sprite;
    });
    // Its world has no edges.
    return () => {
      for (const { pos, body } of bodies) {
        if (pos.x < 0 || pos.x > 800) body.vel.x = -Math.sign(pos.x) * Math.abs(body.vel.x);
        if (pos.y < 0 || pos.y > 600) body.vel.y = -Math.sign(pos.y) * Math.abs(body.vel.y);
      }
    };
  },

  world() {
    app.viewport.setBounds(0, 0, 8000, 6000);
    return makeWorld(
      (x, y) => addSprite(x, y, "dot-0"),
      (x, y) => app.viewport.moveTo(x, y),
    );
  },

  flash() {
    const effect = new me.FlashEffect(renderer, { intensity: 1 });
    const { movers, nodes } = movingNodes((x, y) => addSprite(x, y, "mote"));
    return flashing(movers, (place, on) => {
      nodes.get(place).postEffects = on ? [effect] : [];
    });
  },

  lights() {
    addTiles(50, 38);
    me.state.current().ambientLight.setColor(0, 0, 0, 0.8);
    return movingNodes((x, y) => world.addChild(new me.Light2d(x, y, 50, 50, "#fff", 0.1), 100)).update;
  },
};

const update = scenes[name]();
me.state.stop();
page.step = () => {
  update();
  world.update(1000 / 60);
  me.state.current().update(1000 / 60);
  app.isDirty = true;
  app.draw();
};
page.ready = true;
