// The benchmark's scenes in PixiJS 8. Each builds itself and returns its update.

import {
  bounce,
  churning,
  counting,
  flashing,
  makeMovers,
  makeNested,
  makeWorld,
  moving,
  page,
  query,
} from "./field.js";
import { inBitmapFont, outlined, survivors } from "./pixi_survivors.js";

const { Application, Assets, BlurFilter, Container, Graphics, Particle, ParticleContainer, Sprite, filters } =
  page.PIXI;
const app = new Application();
await app.init({ width: 800, height: 600, preference: "webgl", autoStart: false });
document.body.append(app.canvas);
const [dot] = Object.values((await Assets.load("/assets/dots.json")).textures);

/** @type {Record<string, () => Promise<() => void>>} */
const scenes = {
  async sprites() {
    const movers = makeMovers((x, y) => app.stage.addChild(new Sprite({ texture: dot, x, y, anchor: 0.5 })));
    return moving(movers);
  },

  async nested() {
    const textures = await Promise.all([...Array(8).keys()].map((i) => Assets.load(`/assets/dot-${i}.png`)));
    return makeNested(
      (parent, x, y) => (parent ?? app.stage).addChild(new Container({ x, y })),
      (parent, x, y, i) => parent.addChild(new Sprite({ texture: textures[i], x, y, anchor: 0.5 })),
    );
  },

  async sorted() {
    app.stage.sortableChildren = true;
    const movers = makeMovers((x, y) => app.stage.addChild(new Sprite({ texture: dot, x, y, anchor: 0.5 })));
    return () => {
      for (const mover of movers) {
        bounce(mover);
        mover.sprite.zIndex = mover.sprite.y;
      }
    };
  },

  async churn() {
    return churning(
      (x, y) => app.stage.addChild(new Sprite({ texture: dot, x, y, anchor: 0.5 })),
      (sprite) => sprite.destroy(),
    );
  },

  async texts() {
    const [Kind, style] = query.has("bitmap")
      ? [page.PIXI.BitmapText, inBitmapFont]
      : [page.PIXI.Text, outlined];
    const movers = makeMovers((x, y) => app.stage.addChild(new Kind({ style, x, y, anchor: 0.5 })));
    return counting(movers, (text, value) => {
      text.text = value;
    });
  },

  survivors: () => survivors(app.stage, dot),

  async particles() {
    const container = app.stage.addChild(new ParticleContainer({ dynamicProperties: { position: true } }));
    const movers = makeMovers((x, y) =>
      container.addParticle(new Particle({ texture: dot, x, y, anchorX: 0.5, anchorY: 0.5 })),
    );
    return moving(movers);
  },

  async world() {
    const group = app.stage.addChild(new Container({ isRenderGroup: true }));
    return makeWorld(
      (x, y) => group.addChild(new Sprite({ texture: dot, x, y, anchor: 0.5 })),
      (x, y) => group.position.set(-x, -y),
    );
  },

  // PixiJS fills a sprite only through a filter. A white copy of the picture is far quicker, so it gets that.
  async flash() {
    const [texture, white] = await Promise.all(
      ["mote", "mote-white"].map((name) => Assets.load(`/assets/${name}.png`)),
    );
    const movers = makeMovers((x, y) => app.stage.addChild(new Sprite({ texture, x, y, anchor: 0.5 })));
    return flashing(movers, (sprite, on) => {
      sprite.texture = on ? white : texture;
    });
  },

  async effects() {
    const texture = await Assets.load("/assets/tiles.png");
    const outline = new filters.OutlineFilter({ thickness: 2, color: 0xffffff });
    const movers = makeMovers((x, y) => {
      const group = app.stage.addChild(new Container({ x, y, filters: [outline] }));
      for (const angle of [0, 90]) group.addChild(new Sprite({ texture, anchor: 0.5, angle }));
      group.mask = group.addChild(new Graphics().circle(0, 0, 20).fill(0xffffff));
      return group;
    });
    return moving(movers);
  },

  async bloom() {
    const texture = await Assets.load("/assets/tiles.png");
    app.stage.filterArea = app.screen;
    app.stage.filters = [
      new BlurFilter({ strength: 8 }),
      new filters.AdvancedBloomFilter({ threshold: 0.3, blur: 8 }),
    ];
    return moving(makeMovers((x, y) => app.stage.addChild(new Sprite({ texture, x, y, anchor: 0.5 }))));
  },
};

const update = await scenes[query.get("case") ?? ""]();
page.step = () => {
  update();
  app.render();
};
page.ready = true;
