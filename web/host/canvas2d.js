// Draws the engine's frames where there is no WebGL. Only such browsers fetch this file.
// The layouts that it reads are those of src/platform/graphics.hpp.

import { create, cssColor } from "./dom.js";

const BATCH_BYTES = 44;
const PATH_BYTES = 44;
const UV_ONE = 32768;
/** Tinted copies are dropped once they hold this many pixels. */
const MAX_TINTED_PIXELS = 8_000_000;
/** @type {GlobalCompositeOperation[]} */
const blendModes = ["source-over", "lighter", "multiply", "screen"];

/** @typedef {{source: ImageBitmap | HTMLCanvasElement, smooth: boolean, isText: boolean}} Texture */

/** @type {CanvasRenderingContext2D} */
let context;
/** @type {Map<number, Texture>} */
const textures = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const tinted = new Map();
let tintedPixels = 0;
let bytes = new Uint8Array();
let shorts = new Uint16Array(0);
let words = new Uint32Array(0);
let floats = new Float32Array(0);

/**
 * @param {number} width
 * @param {number} height
 */
function makeSheet(width, height) {
  const sheet = create("canvas");
  sheet.width = width;
  sheet.height = height;
  return /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
}

function forgetTints() {
  tinted.clear();
  tintedPixels = 0;
}

/**
 * Canvas 2D cannot tint as it draws, so each part of a texture is copied once for each of its tints.
 * @param {number} id
 * @param {Texture} texture
 * @param {number[]} part x, y, width and height in whole texels
 * @param {number[]} tint red, green and blue, up to 255
 */
function tintedCopy(id, texture, [x, y, width, height], tint) {
  const key = `${[id, x, y, width, height, tint]}`;
  const known = tinted.get(key);
  if (known) return known;
  if (tintedPixels > MAX_TINTED_PIXELS) forgetTints();
  // Each canvas has a cost of its own, however small it is.
  tintedPixels += width * height + 4096;

  const sheet = makeSheet(width, height);
  sheet.drawImage(texture.source, -x, -y);
  if (texture.isText) {
    sheet.globalCompositeOperation = "source-in";
    sheet.fillStyle = `rgb(${tint})`;
    sheet.fillRect(0, 0, width, height);
  } else {
    const image = sheet.getImageData(0, 0, width, height);
    const { data } = image;
    for (let i = 0; i < data.length; i++) {
      if (i % 4 < 3) data[i] = (data[i] * tint[i % 4]) / 255;
    }
    sheet.putImageData(image, 0, 0);
  }
  tinted.set(key, sheet.canvas);
  return sheet.canvas;
}

/**
 * Maps the unit square onto a quad, with `origin`, `across` and `down` as its corners' places in `floats`.
 * @param {number} origin
 * @param {number} across
 * @param {number} down
 */
function mapUnitSquare(origin, across, down) {
  const points = [origin, across, down].flatMap((at) => [floats[at], floats[at + 1]]);
  // Upright quads cover whole pixels, as they do in GL; smoothed edges would show as seams between tiles.
  const upright = Math.abs((points[2] - points[0]) * (points[3] - points[1])) < 0.01;
  const [x, y, ax, ay, dx, dy] = upright ? points.map(Math.round) : points;
  context.setTransform(ax - x, ay - y, dx - x, dy - y, x, y);
}

/**
 * @param {number} id
 * @param {number} corners the address of the quad's corners
 * @param {number} attributes the address of its attributes
 */
function drawQuad(id, corners, attributes) {
  const alpha = bytes[attributes + 7];
  if (!alpha) return;
  const tint = [4, 5, 6].map((at) => Math.min(255, Math.round((bytes[attributes + at] * 255) / alpha)));
  const u = (/** @type {number} */ corner) => shorts[attributes / 2 + corner * 4];
  const v = (/** @type {number} */ corner) => shorts[attributes / 2 + corner * 4 + 1];

  // Flipped and rotated frames have the texture's top-left at another corner of the quad.
  let first = 0;
  for (let corner = 1; corner < 4; corner++) {
    if (u(corner) + v(corner) < u(first) + v(first)) first = corner;
  }
  const next = (first + 1) % 4;
  const previous = (first + 3) % 4;
  const [across, down] = u(next) > u(first) || v(previous) > v(first) ? [next, previous] : [previous, next];
  mapUnitSquare(corners / 4 + first * 2, corners / 4 + across * 2, corners / 4 + down * 2);
  context.globalAlpha = alpha / 255;

  const texture = textures.get(id);
  if (!texture) {
    context.fillStyle = `rgb(${tint})`;
    context.fillRect(0, 0, 1, 1);
    return;
  }
  let { source } = texture;
  let x = (u(first) * source.width) / UV_ONE;
  let y = (v(first) * source.height) / UV_ONE;
  const width = ((u(across) - u(first)) * source.width) / UV_ONE || 0.01;
  const height = ((v(down) - v(first)) * source.height) / UV_ONE || 0.01;
  // Premultiplying loses a little of white, the more the fainter it is.
  if (Math.min(...tint) < 255 - 255 / alpha) {
    const [left, top] = [x, y].map(Math.floor);
    source = tintedCopy(
      id,
      texture,
      [left, top, Math.ceil(x + width) - left, Math.ceil(y + height) - top],
      tint,
    );
    x -= left;
    y -= top;
  }
  context.imageSmoothingEnabled = texture.smooth;
  context.drawImage(source, x, y, width, height, 0, 0, 1, 1);
}

/** @param {number} path its address */
function paintOf(path) {
  const at = path / 4;
  const from = cssColor(bytes, path + 24);
  if (words[at + 6] === words[at + 7]) return from;
  const gradient = context.createLinearGradient(
    floats[at + 2],
    floats[at + 3],
    floats[at + 4],
    floats[at + 5],
  );
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, cssColor(bytes, path + 28));
  return gradient;
}

/**
 * @param {number} path its address
 * @param {number} points the address of the frame's points
 */
function drawPath(path, points) {
  const at = path / 4;
  const strokeWidth = floats[at + 8];
  const softness = floats[at + 9];
  // Safari has no blur filter, so a soft shape is the shadow of a shape that lies off the canvas.
  const shift = softness > 2 ? 20_000 : 0;
  context.setTransform(1, 0, 0, 1, -shift, 0);
  context.shadowOffsetX = shift;
  context.shadowBlur = shift && softness * 0.7;
  context.shadowColor = shift ? cssColor(bytes, path + 24) : "#0000";
  context.fillStyle = context.strokeStyle = shift ? "#000" : paintOf(path);

  context.beginPath();
  for (let i = 0, point = points / 4 + words[at] * 2; i < words[at + 1]; i++, point += 2) {
    context.lineTo(floats[point], floats[point + 1]);
  }
  if (words[at + 10]) context.closePath();
  context.lineWidth = strokeWidth;
  if (strokeWidth) context.stroke();
  else context.fill();
}

/**
 * @param {Uint8Array<ArrayBuffer>} heap
 * @param {number[]} frame the arguments of pageDraw
 */
function draw(heap, [background, batches, batchCount, corners, attributes, paths, points]) {
  bytes = heap;
  shorts = new Uint16Array(heap.buffer);
  words = new Uint32Array(heap.buffer);
  floats = new Float32Array(heap.buffer);
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, height);
  context.fillStyle = cssColor(bytes, background);
  context.fillRect(0, 0, width, height);
  context.lineCap = context.lineJoin = "round";

  for (let batch = batches; batch < batches + batchCount * BATCH_BYTES; batch += BATCH_BYTES) {
    const at = batch / 4;
    context.save();
    context.beginPath();
    context.rect(floats[at + 2], floats[at + 3], floats[at + 4], floats[at + 5]);
    context.clip();
    context.globalCompositeOperation = blendModes[bytes[batch + 41]];
    for (let i = words[at]; i < words[at] + words[at + 1]; i++) {
      if (bytes[batch + 40]) drawQuad(shorts[batch / 2 + 12], corners + i * 32, attributes + i * 32);
      else drawPath(paths + i * PATH_BYTES, points);
    }
    context.restore();
  }
}

/** @param {HTMLCanvasElement} canvas */
export function makePainter(canvas) {
  context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  return {
    draw,
    /** @type {(id: number, source: ImageBitmap, smooth: boolean) => void} */
    setImage(id, source, smooth) {
      textures.set(id, { source, smooth, isText: false });
      forgetTints();
    },
    /** @type {(id: number, width: number, height: number) => void} */
    createTexture(id, width, height) {
      textures.set(id, { source: makeSheet(width, height).canvas, smooth: true, isText: true });
      forgetTints();
    },
    /** @type {(id: number, patch: HTMLCanvasElement, x: number, y: number) => void} */
    patchTexture(id, patch, x, y) {
      const source = textures.get(id)?.source;
      if (source instanceof HTMLCanvasElement) source.getContext("2d")?.drawImage(patch, x, y);
    },
  };
}
