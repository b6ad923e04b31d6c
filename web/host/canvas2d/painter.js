// Draws the engine's frames where there is no WebGL. Only such browsers fetch this folder.

import { cssColor } from "../dom.js";
import { bytes, floats, shorts, useMemory, words } from "./memory.js";
import { drawPath } from "./paths.js";
import { drawQuad } from "./quads.js";
import { contextOf, keepTexture, lettersOf, makeSheet, sheetOfPixels, textures } from "./textures.js";

const BATCH_BYTES = 88;
const PATH_BYTES = 72;
const DISTANCE_FIELD_SHADER = 0xffff;
/** By BlendMode. @type {GlobalCompositeOperation[]} */
const blendModes = [
  "source-over",
  "lighter",
  "multiply",
  "screen",
  "destination-out",
  "destination-in",
  "multiply",
];

/**
 * @param {CanvasRenderingContext2D} screen
 * @param {number[]} addresses the arguments of pageDraw
 */
function drawPass(screen, [pass, batches, corners, attributes, paths, points, flashes]) {
  const target = textures.get(shorts[pass / 2 + 10]);
  target?.copies.clear();
  const context = target?.source instanceof HTMLCanvasElement ? contextOf(target.source) : screen;
  if (bytes[pass + 22]) {
    const { width, height } = context.canvas;
    context.clearRect(0, 0, width, height);
    context.fillStyle = cssColor(bytes, pass + 16);
    context.fillRect(0, 0, width, height);
  }
  context.lineCap = context.lineJoin = "round";

  const first = batches + words[pass / 4] * BATCH_BYTES;
  for (let batch = first; batch < first + words[pass / 4 + 1] * BATCH_BYTES; batch += BATCH_BYTES) {
    const at = batch / 4;
    const placement = [...floats.subarray(at + 6, at + 10)];
    let texture = textures.get(shorts[batch / 2 + 20]);
    if (texture && shorts[batch / 2 + 39] === DISTANCE_FIELD_SHADER) texture = lettersOf(texture);
    context.save();
    context.beginPath();
    context.rect(floats[at + 2], floats[at + 3], floats[at + 4], floats[at + 5]);
    context.clip();
    context.globalCompositeOperation = blendModes[bytes[batch + 86]];
    for (let i = words[at]; i < words[at] + words[at + 1]; i++) {
      const flash = bytes[batch + 87] && flashes + i * 16;
      if (bytes[batch + 84])
        drawQuad(context, texture, placement, corners + i * 32, attributes + i * 32, flash);
      else drawPath(context, placement, paths + i * PATH_BYTES, points);
    }
    context.restore();
  }
}

/** @param {HTMLCanvasElement} canvas */
export function makePainter(canvas) {
  const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  return {
    /** @type {(heap: Uint8Array<ArrayBuffer>, addresses: number[]) => void} */
    draw(heap, addresses) {
      useMemory(heap);
      drawPass(screen, addresses);
    },
    setImage: keepTexture,
    /** @type {(id: number, width: number, height: number) => void} */
    createTexture(id, width, height) {
      keepTexture(id, makeSheet(width, height).canvas, true, true);
    },
    /** Takes the arguments of pageSetTexture. @type {(heap: Uint8Array, texture: number[]) => void} */
    setTexture(heap, [id, width, height, pixels, smooth]) {
      const sheet = pixels
        ? sheetOfPixels(heap.subarray(pixels, pixels + width * height * 4), width, height)
        : makeSheet(width, height);
      keepTexture(id, sheet.canvas, !!smooth);
    },
    /** @param {number} id */
    freeTexture(id) {
      keepTexture(id, sheetOfPixels(Uint8Array.of(255, 0, 255, 255), 1, 1).canvas, false);
    },
    /** @type {(id: number, patch: HTMLCanvasElement, x: number, y: number) => void} */
    patchTexture(id, patch, x, y) {
      const source = textures.get(id)?.source;
      if (source instanceof HTMLCanvasElement) contextOf(source).drawImage(patch, x, y);
    },
  };
}
