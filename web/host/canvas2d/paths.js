// Fills and strokes the engine's shapes.

import { cssColor } from "../dom.js";
import { bytes, floats, words } from "./memory.js";
import { textures } from "./textures.js";

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} path its address
 */
function paintOf(context, path) {
  const at = path / 4;
  const source = textures.get(words[at + 11])?.source;
  const pattern = source && context.createPattern(source, "repeat");
  context.globalAlpha = pattern ? bytes[path + 27] / 255 : 1;
  if (pattern) {
    const [x, y, ax, ay, dx, dy] = floats.subarray(at + 12, at + 18);
    const { width, height } = source;
    pattern.setTransform(new DOMMatrix([ax / width, ay / width, dx / height, dy / height, x, y]));
    return pattern;
  }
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
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} placement the batch's scale and offset
 * @param {number} path its address
 * @param {number} points the address of the frame's points
 */
export function drawPath(context, [scaleX, scaleY, left, top], path, points) {
  const at = path / 4;
  const strokeWidth = floats[at + 8];
  const softness = floats[at + 9];
  // Safari has no blur filter, so a soft shape is the shadow of a shape that lies off the canvas.
  const shift = softness > 2 ? 20_000 : 0;
  context.setTransform(scaleX, 0, 0, scaleY, left - shift, top);
  context.shadowOffsetX = shift;
  context.shadowBlur = shift && softness * scaleX * 0.7;
  context.shadowColor = shift ? cssColor(bytes, path + 24) : "#0000";
  const paint = paintOf(context, path);
  context.fillStyle = context.strokeStyle = shift ? "#000" : paint;

  context.beginPath();
  let fresh = true;
  for (let i = 0, point = points / 4 + words[at] * 2; i < words[at + 1]; i++, point += 2) {
    if (fresh) context.moveTo(floats[point], floats[point + 1]);
    fresh = Number.isNaN(floats[point]);
    if (fresh) context.closePath();
    else context.lineTo(floats[point], floats[point + 1]);
  }
  if (words[at + 10]) context.closePath();
  context.lineWidth = strokeWidth;
  if (strokeWidth) context.stroke();
  else context.fill("evenodd");
}
