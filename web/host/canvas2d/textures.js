// Images, text pages and targets as canvases, with the recoloured copies that stand in for a shader.

import { create } from "../dom.js";

/** Recoloured copies are dropped once they hold this many pixels. */
const MAX_COPIED_PIXELS = 8_000_000;

/**
 * @typedef {object} Texture
 * @property {ImageBitmap | HTMLCanvasElement} source
 * @property {boolean} smooth
 * @property {boolean} [isText] it is white wherever it is not transparent
 * @property {Map<string, HTMLCanvasElement>} copies
 * @property {Texture} [letters] what it shows as a distance field
 */

/** @type {Map<number, Texture>} */
export const textures = new Map();
let copiedPixels = 0;

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/**
 * @param {number} width
 * @param {number} height
 */
export function makeSheet(width, height) {
  return contextOf(Object.assign(create("canvas"), { width, height }));
}

/**
 * @param {number} id
 * @param {Texture["source"]} source
 * @param {boolean} smooth
 * @param {boolean} [isText]
 */
export function keepTexture(id, source, smooth, isText) {
  const old = textures.get(id)?.source;
  if (old instanceof ImageBitmap) old.close();
  textures.set(id, { source, smooth, isText, copies: new Map() });
}

/**
 * @param {Uint8Array} premultiplied
 * @param {number} width
 * @param {number} height
 */
export function sheetOfPixels(premultiplied, width, height) {
  const image = new ImageData(width, height);
  image.data.set(premultiplied);
  const { data } = image;
  for (let i = 0; i < data.length; i++) {
    if (i % 4 < 3) data[i] = (data[i] * 255) / data[i | 3];
  }
  const sheet = makeSheet(width, height);
  sheet.putImageData(image, 0, 0);
  return sheet;
}

/**
 * Canvas 2D cannot tint as it draws, so each part of a texture is copied once for each of its tints.
 * @param {Texture} texture
 * @param {number[]} part x, y, width and height in whole texels
 * @param {number[]} tint red, green and blue, up to 255
 * @param {boolean} [fills] whether the tint replaces the colours instead of multiplying them
 */
export function tintedCopy(texture, [x, y, width, height], tint, fills = texture.isText) {
  const key = `${[x, y, width, height, tint, fills]}`;
  const known = texture.copies.get(key);
  if (known) return known;
  if (copiedPixels > MAX_COPIED_PIXELS) {
    for (const each of textures.values()) {
      each.copies.clear();
      each.letters?.copies.clear();
    }
    copiedPixels = 0;
  }
  // Each canvas has a cost of its own, however small it is.
  copiedPixels += width * height + 4096;

  const sheet = makeSheet(width, height);
  sheet.drawImage(texture.source, -x, -y);
  if (fills) {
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
  texture.copies.set(key, sheet.canvas);
  return sheet.canvas;
}

/**
 * Cuts a distance field off at its edge, once, at twice its size.
 * @param {Texture} texture
 * @returns {Texture}
 */
export function lettersOf(texture) {
  if (texture.letters) return texture.letters;
  const [width, height] = [texture.source.width * 2, texture.source.height * 2];
  const sheet = makeSheet(width, height);
  sheet.drawImage(texture.source, 0, 0, width, height);
  const image = sheet.getImageData(0, 0, width, height);
  const { data } = image;
  for (let i = 0; i < data.length; i += 4) {
    const [red, green, blue] = [data[i], data[i + 1], data[i + 2]];
    const median = Math.max(Math.min(red, green), Math.min(Math.max(red, green), blue));
    data.fill(255, i, i + 3);
    // With the usual range of 4 texels, the edge is then just under one pixel wide.
    data[i + 3] = (median - 127.5) * 8.5 + 127.5;
  }
  sheet.putImageData(image, 0, 0);
  texture.letters = { source: sheet.canvas, smooth: true, isText: true, copies: new Map() };
  return texture.letters;
}
