// Draws textured quads: a picture on a parallelogram where that will do, and else two clipped triangles.

import { bytes, floats, shorts } from "./memory.js";
import { tintedCopy } from "./textures.js";

const UV_ONE = 32768;

/**
 * @typedef {import("./textures.js").Texture} Texture
 * @typedef {{x: number, y: number, u: number, v: number}} Corner in the target's pixels and the texture's
 * @typedef {{tint: number[], alpha: number, fills?: boolean}} Coat one painting of a quad
 */

/**
 * Draws the box of a texture from `u` and `v` on, into the unit square or else where it lies in the texture.
 * @param {CanvasRenderingContext2D} context
 * @param {Texture} texture
 * @param {number[]} box
 * @param {Coat} coat
 * @param {number[]} target
 */
function drawPart(context, texture, [u, v, width, height], { tint, alpha, fills }, [x, y, across, down]) {
  let { source } = texture;
  // Premultiplying loses a little of white, the more the fainter it is.
  if (fills || Math.min(...tint) < 255 - 255 / alpha) {
    const [left, top] = [u, v].map(Math.floor);
    const part = [left, top, Math.ceil(u + width) - left, Math.ceil(v + height) - top];
    source = tintedCopy(texture, part, tint, fills);
    u -= left;
    v -= top;
  }
  context.imageSmoothingEnabled = texture.smooth;
  context.drawImage(source, u, v, width, height, x, y, across, down);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Texture | undefined} texture
 * @param {Corner[]} corners
 * @param {Coat} coat
 */
function drawParallelogram(context, texture, corners, coat) {
  // Flipped and rotated frames have the texture's top-left at another corner of the quad.
  const origin = corners.reduce((a, b) => (b.u + b.v < a.u + a.v ? b : a));
  const [next, previous] = [1, 3].map((step) => corners[(corners.indexOf(origin) + step) % 4]);
  const [across, down] = next.u > origin.u || previous.v > origin.v ? [next, previous] : [previous, next];
  const points = [origin.x, origin.y, across.x, across.y, down.x, down.y];
  // Upright quads cover whole pixels, as they do in GL; smoothed edges would show as seams between tiles.
  const upright = Math.abs((across.x - origin.x) * (across.y - origin.y)) < 0.01;
  const [x, y, ax, ay, dx, dy] = upright ? points.map(Math.round) : points;
  context.setTransform(ax - x, ay - y, dx - x, dy - y, x, y);
  const box = [origin.u, origin.v, across.u - origin.u || 0.01, down.v - origin.v || 0.01];
  if (texture) drawPart(context, texture, box, coat, [0, 0, 1, 1]);
  else context.fillRect(0, 0, 1, 1);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Texture | undefined} texture
 * @param {Corner[]} corners
 * @param {Coat} coat
 */
function drawTriangle(context, texture, corners, coat) {
  const [a, b, c] = corners;
  const turn = Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  if (!turn) return;
  // Smoothed edges leave a seam between neighbours unless they overlap, which only opaque ones can do unseen.
  const spread = coat.alpha === 255 && context.globalCompositeOperation === "source-over" ? 0.6 * turn : 0;
  context.save();
  context.resetTransform();
  context.beginPath();
  for (const [i, from] of corners.entries()) {
    const to = corners[(i + 1) % 3];
    const scale = spread / Math.hypot(to.x - from.x, to.y - from.y);
    for (const { x, y } of [from, to])
      context.lineTo(x + (to.y - from.y) * scale, y - (to.x - from.x) * scale);
  }
  if (texture) {
    context.clip();
    const place = new DOMMatrix([b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y, a.x, a.y]);
    const part = new DOMMatrix([b.u - a.u, b.v - a.v, c.u - a.u, c.v - a.v, a.u, a.v]);
    context.setTransform(place.multiply(part.inverse()));
    const [left, top] = [Math.min(a.u, b.u, c.u), Math.min(a.v, b.v, c.v)].map((low) => Math.max(low - 1, 0));
    const box = [left, top, Math.max(a.u, b.u, c.u) + 1 - left, Math.max(a.v, b.v, c.v) + 1 - top];
    drawPart(context, texture, box, coat, box);
  } else {
    context.fill();
  }
  context.restore();
}

/** Whether the corners make a parallelogram that shows an upright box of its texture. @param {Corner[]} corners */
function isPlain([a, b, c, d]) {
  const skew = Math.abs(a.x + c.x - b.x - d.x) + Math.abs(a.y + c.y - b.y - d.y);
  const boxed =
    a.v === b.v ? b.u === c.u && c.v === d.v && d.u === a.u : a.u === b.u && b.v === c.v && c.u === d.u;
  return skew < 0.05 && boxed;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Texture | undefined} texture none for white
 * @param {number[]} placement the batch's scale and offset
 * @param {number} points the address of the quad's corners
 * @param {number} attributes the address of its attributes
 * @param {number} flash the address of its flash, or 0
 */
export function drawQuad(context, texture, [scaleX, scaleY, left, top], points, attributes, flash) {
  /** @type {(channel: number) => number} */
  const mean = (channel) =>
    [4, 12, 20, 28].reduce((sum, at) => sum + bytes[attributes + at + channel], 0) / 4;
  /** @type {(color: number[], alpha: number) => number[]} */
  const straight = (color, alpha) => color.map((part) => Math.min(255, Math.round((part * 255) / alpha)));
  const alpha = mean(3);
  if (!alpha) return;
  const corners = [0, 1, 2, 3].map((i) => ({
    x: floats[points / 4 + 2 * i] * scaleX + left,
    y: floats[points / 4 + 2 * i + 1] * scaleY + top,
    u: (shorts[attributes / 2 + 4 * i] * (texture?.source.width ?? 0)) / UV_ONE,
    v: (shorts[attributes / 2 + 4 * i + 1] * (texture?.source.height ?? 0)) / UV_ONE,
  }));

  /** @type {Coat[]} */
  const coats = [{ tint: straight([0, 1, 2].map(mean), alpha), alpha }];
  const amount = flash && 255 - bytes[flash + 3];
  if (amount) {
    const tint = straight([...bytes.subarray(flash, flash + 3)], amount);
    coats.push({ tint, alpha: (alpha * amount) / 255, fills: true });
  }
  for (const coat of coats) {
    context.globalAlpha = coat.alpha / 255;
    if (!texture) context.fillStyle = `rgb(${coat.tint})`;
    if (isPlain(corners)) {
      drawParallelogram(context, texture, corners, coat);
    } else {
      drawTriangle(context, texture, corners.slice(0, 3), coat);
      drawTriangle(context, texture, [corners[0], corners[2], corners[3]], coat);
    }
  }
}
