// The benchmark's scenes in melonJS. Each builds itself and returns its update.

import { bounce, flashing, makeMovers, makeWorld, page, query, scatteredTiles } from "./field.js";

const library = "/melon.js";
const me = await import(library);
const app = new me.Application(800, 600, { renderer: me.video.WEBGL, parent: document.body, physic: "none" });
await app.init();
await new Promise((loaded) => {
  const images = ["dot-0", "mote", "tiles"];
  me.loader.preload(
    images.map((name) => ({ name, type: "image", src: `/assets/${name}.png` })),
    loaded,
    false,
  );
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

/** @type {Record<string, () => () => void>} */
const scenes = {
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

  effects() {
    const outline = new me.OutlineEffect(renderer, { width: 2 });
    return movingNodes((x, y) => {
      const group = world.addChild(new me.Container(x, y, 64, 64));
      for (const angle of [0, Math.PI / 2])
        group.addChild(new me.Sprite(0, 0, { image: "tiles" })).rotate(angle);
      group.addPostEffect(outline);
      group.mask = new me.Ellipse(0, 0, 40, 40);
      return group;
    }).update;
  },

  lights() {
    const size = { width: 50, height: 38, tilewidth: 16, tileheight: 16 };
    const data = scatteredTiles(50, 38).flatMap((row) => row.map((kind) => kind + 1));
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
    me.state.current().ambientLight.setColor(0, 0, 0, 0.8);
    return movingNodes((x, y) => world.addChild(new me.Light2d(x, y, 50, 50, "#fff", 0.1), 100)).update;
  },
};

const update = scenes[query.get("case") ?? ""]();
me.state.stop();
page.step = () => {
  update();
  world.update(1000 / 60);
  me.state.current().update(1000 / 60);
  app.isDirty = true;
  app.draw();
};
page.ready = true;
