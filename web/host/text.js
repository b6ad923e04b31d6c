// The browser shapes and draws text, in any script.

import { create } from "./dom.js";
import { patchTexture } from "./graphics.js";

const sheet = create("canvas");
// A canvas in main memory is quicker to copy small pieces from than one on the GPU.
const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
let font = "";
/** @type {CanvasDirection} */
let direction = "ltr";

/**
 * Generic names such as monospace lose their meaning in quotes.
 * @param {string} family
 */
function cssFamily(family) {
  return /^[a-z-]+$/.test(family) ? family : JSON.stringify(family);
}

/**
 * Sets the font for the text that is next measured or painted.
 * @param {string} family
 * @param {number} size in pixels
 * @param {boolean} bold
 * @param {boolean} rightToLeft
 */
export function useFont(family, size, bold, rightToLeft) {
  font = `${bold ? 700 : 400} ${size}px ${cssFamily(family)},sans-serif`;
  direction = rightToLeft ? "rtl" : "ltr";
}

function applyFont() {
  pen.font = font;
  pen.direction = direction;
  // Hinting would make small text wider than it was measured at another size.
  pen.textRendering = "geometricPrecision";
}

/** @param {string} text */
export function measureText(text) {
  applyFont();
  return pen.measureText(text).width;
}

/**
 * The parameters are those of Host::paintText.
 * @param {string} text
 * @param {number} outline
 * @param {string} color
 * @param {number} texture
 * @param {number[]} area
 * @param {number} x
 * @param {number} y
 */
export function paintText(text, outline, color, texture, [left, top, width, height], x, y) {
  if (!(width >= 1 && height >= 1)) return;
  sheet.width = width;
  sheet.height = height;
  applyFont();
  pen.textAlign = "left";
  pen.fillStyle = pen.strokeStyle = color;
  if (outline) {
    pen.lineJoin = "round";
    pen.lineWidth = outline * 2;
    pen.strokeText(text, x, y);
  }
  pen.fillText(text, x, y);
  patchTexture(texture, sheet, left, top);
}

/**
 * The advance and the box of the ink, which tell fonts and glyphs apart.
 * @param {string} families
 * @param {string} text
 */
function shapeOf(families, text) {
  pen.font = `200px ${families}`;
  const box = pen.measureText(text);
  return `${[box.width, box.actualBoundingBoxRight, box.actualBoundingBoxAscent, box.actualBoundingBoxDescent]}`;
}

/**
 * A family exists if it makes a difference to put it before another.
 * @param {string} family
 */
export function hasFont(family) {
  return ["serif", "monospace"].some(
    (other) => shapeOf(`${cssFamily(family)},${other}`, "mg1") !== shapeOf(other, "mg1"),
  );
}

/**
 * A character that no font has looks like one that Unicode lacks. Firefox's box shows the code, and so has two sizes.
 * @param {string} family
 * @param {number} letter
 */
export function hasLetter(family, letter) {
  const families = `${cssFamily(family)},sans-serif`;
  const unassigned = letter > 0xffff ? "\u{50000}" : "\u2fe0";
  return shapeOf(families, String.fromCodePoint(letter)) !== shapeOf(families, unassigned);
}

/** @type {Map<string, Intl.PluralRules>} */
const pluralRules = new Map();

/**
 * As platform::pluralForm.
 * @param {string} language
 * @param {number} count
 */
export function pluralForm(language, count) {
  let rules = pluralRules.get(language);
  if (!rules) {
    try {
      rules = new Intl.PluralRules([language.replaceAll("_", "-"), "en"]);
    } catch {
      // A game may name its catalogues as it likes.
      rules = new Intl.PluralRules("en");
    }
    pluralRules.set(language, rules);
  }
  return rules.select(count);
}
