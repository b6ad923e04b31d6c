// Tells the game about its surroundings: its size, the notches over it, and the player's preferences.

import { create, listen } from "./dom.js";
import { PREFERENCES, RESIZE, SAFE_AREA } from "./events.js";
import { post, postText } from "./program.js";
import { stage } from "./stage.js";

/** Its padding is the part of the viewport that notches and bars cover. */
const safeProbe = create("div", stage, "position:fixed;inset:0;visibility:hidden");
const sides = ["left", "top", "right", "bottom"];
const FULLSCREEN = 8;
const NO_FULLSCREEN = 16;
// In the order of the other Preference bits.
const preferences = ["prefers-color-scheme:dark", "prefers-reduced-motion:reduce", "pointer:coarse"].map(
  (query) => matchMedia(`(${query})`),
);
let pixelRatio = 0;
let sentLayout = "";
/** @type {ResizeObserverSize | undefined} */
let exactPixels;

/**
 * The browser's own count of device pixels is the only one that is sharp at fractional ratios, but it can
 * be stale, and it ignores an emulated ratio.
 * @param {number} points
 */
function toPixels(points, exact = 0) {
  const estimate = points * pixelRatio;
  return Math.max(1, Math.abs(exact - estimate) <= 1 ? exact : Math.round(estimate));
}

function postLayout() {
  pixelRatio = devicePixelRatio;
  const box = stage.getBoundingClientRect();
  // Unlike the box, the computed size is not changed by the page's CSS transforms.
  const style = getComputedStyle(stage);
  const [width, height] = [style.width, style.height].map(Number.parseFloat);
  if (!(width && height) && sentLayout) return;
  const size = [width || 1, height || 1];
  size.push(toPixels(size[0], exactPixels?.inlineSize), toPixels(size[1], exactPixels?.blockSize));

  const insets = getComputedStyle(safeProbe);
  const gaps = [box.left, box.top, innerWidth - box.right, innerHeight - box.bottom];
  const margins = sides.map((side, i) =>
    Math.max(0, (Number.parseFloat(insets.getPropertyValue(`padding-${side}`)) || 0) - Math.max(0, gaps[i])),
  );
  const layout = `${size},${margins}`;
  if (layout === sentLayout) return;
  sentLayout = layout;
  post(RESIZE, 0, 0, size);
  post(SAFE_AREA, 0, 0, margins);
}

function postPreferences() {
  // An iPhone has no full screen for pages, and a frame may be denied it.
  let bits = (document.fullscreenElement ? FULLSCREEN : 0) | (document.fullscreenEnabled ? 0 : NO_FULLSCREEN);
  for (const [i, query] of preferences.entries()) bits |= +query.matches << i;
  postText(PREFERENCES, `${navigator.languages}`, bits);
}

/** Tells a new client how things stand. */
export function postSurroundings() {
  sentLayout = "";
  postLayout();
  postPreferences();
}

/** No event reports a move to another screen in every browser, so each frame looks. */
export function checkPixelRatio() {
  if (pixelRatio !== devicePixelRatio) postLayout();
}

export function watchSurroundings() {
  for (const side of sides) safeProbe.style.setProperty(`padding-${side}`, `env(safe-area-inset-${side})`);
  const observer = new ResizeObserver((entries) => {
    for (const entry of entries) {
      if (entry.target === stage) exactPixels = entry.devicePixelContentBoxSize?.[0];
    }
    postLayout();
  });
  observer.observe(safeProbe);
  try {
    observer.observe(stage, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(stage);
  }
  // Turning a phone upside down moves the notch and resizes nothing.
  listen(window, "resize orientationchange", postLayout);
  listen(window, "languagechange fullscreenchange", postPreferences);
  for (const query of preferences) listen(query, "change", postPreferences);
}
